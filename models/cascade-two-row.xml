<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType><height>22</height><width>26</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stageNum>14</stageNum>
<stages>
<_><maxWeakCount>8</maxWeakCount><stageThreshold>-1.190550</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -2.71072760e-02</internalNodes><leafValues>0.7880 -0.3451</leafValues></_>
<_><internalNodes>0 -1 1 2.25397944e-02</internalNodes><leafValues>-0.2060 0.7248</leafValues></_>
<_><internalNodes>0 -1 2 -2.92626768e-02</internalNodes><leafValues>0.6553 -0.1798</leafValues></_>
<_><internalNodes>0 -1 3 -1.21683419e-01</internalNodes><leafValues>-0.6880 0.1539</leafValues></_>
<_><internalNodes>0 -1 4 -5.96654043e-03</internalNodes><leafValues>0.4500 -0.2009</leafValues></_>
<_><internalNodes>0 -1 5 3.58808115e-02</internalNodes><leafValues>-0.1249 0.6344</leafValues></_>
<_><internalNodes>0 -1 6 -7.95360282e-03</internalNodes><leafValues>0.5848 -0.1011</leafValues></_>
<_><internalNodes>0 -1 7 2.43701413e-03</internalNodes><leafValues>-0.1798 0.4414</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>15</maxWeakCount><stageThreshold>-1.384350</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 8 -6.30852766e-03</internalNodes><leafValues>0.7442 -0.2868</leafValues></_>
<_><internalNodes>0 -1 9 4.41019386e-02</internalNodes><leafValues>-0.2368 0.5734</leafValues></_>
<_><internalNodes>0 -1 10 1.25134364e-02</internalNodes><leafValues>-0.2160 0.5545</leafValues></_>
<_><internalNodes>0 -1 11 4.65154648e-03</internalNodes><leafValues>-0.2028 0.5518</leafValues></_>
<_><internalNodes>0 -1 12 -3.05869654e-02</internalNodes><leafValues>0.5305 -0.1364</leafValues></_>
<_><internalNodes>0 -1 13 -4.14456986e-03</internalNodes><leafValues>0.4335 -0.1942</leafValues></_>
<_><internalNodes>0 -1 14 3.52498740e-02</internalNodes><leafValues>-0.1645 0.4299</leafValues></_>
<_><internalNodes>0 -1 15 -2.45325081e-03</internalNodes><leafValues>0.4324 -0.1508</leafValues></_>
<_><internalNodes>0 -1 16 -1.70492418e-02</internalNodes><leafValues>0.6091 -0.1099</leafValues></_>
<_><internalNodes>0 -1 17 2.99855880e-03</internalNodes><leafValues>-0.1971 0.5426</leafValues></_>
<_><internalNodes>0 -1 18 1.83482841e-03</internalNodes><leafValues>-0.1531 0.3624</leafValues></_>
<_><internalNodes>0 -1 19 -1.41909868e-02</internalNodes><leafValues>0.5278 -0.1359</leafValues></_>
<_><internalNodes>0 -1 20 2.05509514e-02</internalNodes><leafValues>-0.1201 0.4644</leafValues></_>
<_><internalNodes>0 -1 21 -2.41924226e-02</internalNodes><leafValues>0.4884 -0.1261</leafValues></_>
<_><internalNodes>0 -1 22 -4.83345836e-02</internalNodes><leafValues>0.4460 -0.1215</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>22</maxWeakCount><stageThreshold>-1.531450</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 23 2.55039930e-02</internalNodes><leafValues>-0.3204 0.5660</leafValues></_>
<_><internalNodes>0 -1 24 -2.45089605e-02</internalNodes><leafValues>0.6333 -0.2098</leafValues></_>
<_><internalNodes>0 -1 25 4.06685658e-03</internalNodes><leafValues>-0.1341 0.5131</leafValues></_>
<_><internalNodes>0 -1 26 -9.82442871e-03</internalNodes><leafValues>0.4633 -0.1388</leafValues></_>
<_><internalNodes>0 -1 27 1.69584807e-03</internalNodes><leafValues>-0.1583 0.4426</leafValues></_>
<_><internalNodes>0 -1 28 -3.44906971e-02</internalNodes><leafValues>0.5045 -0.1349</leafValues></_>
<_><internalNodes>0 -1 29 1.22771487e-02</internalNodes><leafValues>-0.1283 0.5002</leafValues></_>
<_><internalNodes>0 -1 30 -1.48219243e-02</internalNodes><leafValues>0.4836 -0.1642</leafValues></_>
<_><internalNodes>0 -1 31 -8.74650925e-02</internalNodes><leafValues>0.4063 -0.1314</leafValues></_>
<_><internalNodes>0 -1 32 -1.40203536e-03</internalNodes><leafValues>0.4187 -0.1832</leafValues></_>
<_><internalNodes>0 -1 33 3.60328734e-01</internalNodes><leafValues>-0.1194 0.5434</leafValues></_>
<_><internalNodes>0 -1 34 -3.56450491e-03</internalNodes><leafValues>0.4201 -0.1512</leafValues></_>
<_><internalNodes>0 -1 35 5.22101298e-04</internalNodes><leafValues>0.1089 -0.5421</leafValues></_>
<_><internalNodes>0 -1 36 -2.80100554e-02</internalNodes><leafValues>0.5274 -0.1143</leafValues></_>
<_><internalNodes>0 -1 37 -4.25678678e-03</internalNodes><leafValues>0.3822 -0.1407</leafValues></_>
<_><internalNodes>0 -1 38 -1.06103241e-01</internalNodes><leafValues>-0.6749 0.0809</leafValues></_>
<_><internalNodes>0 -1 39 9.34822485e-04</internalNodes><leafValues>-0.1347 0.3215</leafValues></_>
<_><internalNodes>0 -1 40 3.53569835e-02</internalNodes><leafValues>-0.1155 0.4320</leafValues></_>
<_><internalNodes>0 -1 41 -7.80590810e-04</internalNodes><leafValues>0.4015 -0.1516</leafValues></_>
<_><internalNodes>0 -1 42 1.52988061e-02</internalNodes><leafValues>-0.0939 0.5397</leafValues></_>
<_><internalNodes>0 -1 43 1.57278497e-03</internalNodes><leafValues>0.0997 -0.5202</leafValues></_>
<_><internalNodes>0 -1 44 -4.43159491e-02</internalNodes><leafValues>0.3766 -0.1119</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>29</maxWeakCount><stageThreshold>-1.424650</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 45 5.33510894e-02</internalNodes><leafValues>-0.3501 0.6529</leafValues></_>
<_><internalNodes>0 -1 46 1.77179351e-02</internalNodes><leafValues>-0.1836 0.5267</leafValues></_>
<_><internalNodes>0 -1 47 -1.15157515e-02</internalNodes><leafValues>0.5205 -0.1189</leafValues></_>
<_><internalNodes>0 -1 48 4.11778688e-03</internalNodes><leafValues>-0.1720 0.4340</leafValues></_>
<_><internalNodes>0 -1 49 3.74557376e-02</internalNodes><leafValues>-0.1314 0.4959</leafValues></_>
<_><internalNodes>0 -1 50 2.94213090e-03</internalNodes><leafValues>-0.1250 0.4222</leafValues></_>
<_><internalNodes>0 -1 51 -3.92559618e-02</internalNodes><leafValues>0.3791 -0.1356</leafValues></_>
<_><internalNodes>0 -1 52 1.31274983e-02</internalNodes><leafValues>-0.1018 0.4986</leafValues></_>
<_><internalNodes>0 -1 53 -3.56847867e-02</internalNodes><leafValues>0.4555 -0.1161</leafValues></_>
<_><internalNodes>0 -1 54 -3.76901776e-03</internalNodes><leafValues>0.4930 -0.0978</leafValues></_>
<_><internalNodes>0 -1 55 5.93585894e-03</internalNodes><leafValues>-0.1101 0.3967</leafValues></_>
<_><internalNodes>0 -1 56 -1.38360597e-02</internalNodes><leafValues>0.4286 -0.1114</leafValues></_>
<_><internalNodes>0 -1 57 1.54942721e-01</internalNodes><leafValues>-0.1095 0.3621</leafValues></_>
<_><internalNodes>0 -1 58 2.09999457e-03</internalNodes><leafValues>-0.1620 0.3715</leafValues></_>
<_><internalNodes>0 -1 59 3.97434384e-02</internalNodes><leafValues>-0.0976 0.4470</leafValues></_>
<_><internalNodes>0 -1 60 1.50161330e-03</internalNodes><leafValues>0.0644 -0.5963</leafValues></_>
<_><internalNodes>0 -1 61 -1.82692409e-02</internalNodes><leafValues>-0.8455 0.0504</leafValues></_>
<_><internalNodes>0 -1 62 5.83139248e-04</internalNodes><leafValues>-0.1454 0.2613</leafValues></_>
<_><internalNodes>0 -1 63 -7.07125058e-04</internalNodes><leafValues>-0.5525 0.0736</leafValues></_>
<_><internalNodes>0 -1 64 -1.41102355e-03</internalNodes><leafValues>0.3686 -0.1285</leafValues></_>
<_><internalNodes>0 -1 65 1.42299291e-03</internalNodes><leafValues>0.1019 -0.5428</leafValues></_>
<_><internalNodes>0 -1 66 -2.68550776e-03</internalNodes><leafValues>0.3212 -0.1501</leafValues></_>
<_><internalNodes>0 -1 67 -1.31383538e-03</internalNodes><leafValues>-0.5805 0.0757</leafValues></_>
<_><internalNodes>0 -1 68 -1.26771722e-03</internalNodes><leafValues>0.2957 -0.1533</leafValues></_>
<_><internalNodes>0 -1 69 1.00321174e-02</internalNodes><leafValues>-0.1720 0.2377</leafValues></_>
<_><internalNodes>0 -1 70 -5.68651222e-03</internalNodes><leafValues>-0.6712 0.0562</leafValues></_>
<_><internalNodes>0 -1 71 -7.12062791e-03</internalNodes><leafValues>0.4008 -0.1015</leafValues></_>
<_><internalNodes>0 -1 72 -5.80931529e-02</internalNodes><leafValues>0.5469 -0.0585</leafValues></_>
<_><internalNodes>0 -1 73 3.23842838e-03</internalNodes><leafValues>-0.1403 0.3270</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>36</maxWeakCount><stageThreshold>-1.472450</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 74 6.39360026e-03</internalNodes><leafValues>-0.2864 0.4048</leafValues></_>
<_><internalNodes>0 -1 75 2.63490081e-01</internalNodes><leafValues>-0.2041 0.5419</leafValues></_>
<_><internalNodes>0 -1 76 8.50753486e-03</internalNodes><leafValues>-0.1093 0.4135</leafValues></_>
<_><internalNodes>0 -1 77 4.30431813e-02</internalNodes><leafValues>-0.1093 0.4316</leafValues></_>
<_><internalNodes>0 -1 78 -1.22787990e-02</internalNodes><leafValues>0.4099 -0.1167</leafValues></_>
<_><internalNodes>0 -1 79 1.16306916e-02</internalNodes><leafValues>-0.1239 0.4006</leafValues></_>
<_><internalNodes>0 -1 80 -7.21672177e-03</internalNodes><leafValues>0.4335 -0.1150</leafValues></_>
<_><internalNodes>0 -1 81 -3.42810303e-02</internalNodes><leafValues>0.3886 -0.1339</leafValues></_>
<_><internalNodes>0 -1 82 7.38281384e-03</internalNodes><leafValues>-0.1393 0.3516</leafValues></_>
<_><internalNodes>0 -1 83 4.50094044e-03</internalNodes><leafValues>-0.1158 0.3527</leafValues></_>
<_><internalNodes>0 -1 84 9.81370546e-03</internalNodes><leafValues>0.0870 -0.5684</leafValues></_>
<_><internalNodes>0 -1 85 3.61907762e-03</internalNodes><leafValues>0.0433 -0.7360</leafValues></_>
<_><internalNodes>0 -1 86 -4.72394750e-02</internalNodes><leafValues>0.4054 -0.1011</leafValues></_>
<_><internalNodes>0 -1 87 9.90235247e-04</internalNodes><leafValues>-0.1390 0.3483</leafValues></_>
<_><internalNodes>0 -1 88 3.30916494e-02</internalNodes><leafValues>-0.1220 0.3542</leafValues></_>
<_><internalNodes>0 -1 89 -1.61686987e-01</internalNodes><leafValues>0.4818 -0.0730</leafValues></_>
<_><internalNodes>0 -1 90 5.43165486e-04</internalNodes><leafValues>-0.1316 0.3130</leafValues></_>
<_><internalNodes>0 -1 91 5.82505018e-02</internalNodes><leafValues>-0.1020 0.3151</leafValues></_>
<_><internalNodes>0 -1 92 1.00629479e-01</internalNodes><leafValues>0.0499 -0.6832</leafValues></_>
<_><internalNodes>0 -1 93 7.91335106e-03</internalNodes><leafValues>-0.1232 0.2917</leafValues></_>
<_><internalNodes>0 -1 94 -2.38442747e-03</internalNodes><leafValues>-0.5539 0.0773</leafValues></_>
<_><internalNodes>0 -1 95 1.87753700e-03</internalNodes><leafValues>-0.1214 0.3088</leafValues></_>
<_><internalNodes>0 -1 96 -1.09284595e-01</internalNodes><leafValues>0.4204 -0.0880</leafValues></_>
<_><internalNodes>0 -1 97 -3.41450423e-03</internalNodes><leafValues>0.3363 -0.1059</leafValues></_>
<_><internalNodes>0 -1 98 2.50716181e-03</internalNodes><leafValues>0.0587 -0.6241</leafValues></_>
<_><internalNodes>0 -1 99 -3.16780880e-02</internalNodes><leafValues>-0.5649 0.0528</leafValues></_>
<_><internalNodes>0 -1 100 -8.10214281e-02</internalNodes><leafValues>-0.6636 0.0400</leafValues></_>
<_><internalNodes>0 -1 101 -7.59510696e-03</internalNodes><leafValues>0.2766 -0.1300</leafValues></_>
<_><internalNodes>0 -1 102 3.78001481e-03</internalNodes><leafValues>-0.1166 0.2757</leafValues></_>
<_><internalNodes>0 -1 103 1.00900093e-03</internalNodes><leafValues>-0.1120 0.2770</leafValues></_>
<_><internalNodes>0 -1 104 8.85177776e-03</internalNodes><leafValues>-0.0978 0.3045</leafValues></_>
<_><internalNodes>0 -1 105 -2.83926539e-03</internalNodes><leafValues>-0.5886 0.0723</leafValues></_>
<_><internalNodes>0 -1 106 -2.26814859e-03</internalNodes><leafValues>0.2492 -0.1290</leafValues></_>
<_><internalNodes>0 -1 107 -5.34846261e-03</internalNodes><leafValues>-0.6078 0.0475</leafValues></_>
<_><internalNodes>0 -1 108 2.18075365e-02</internalNodes><leafValues>0.0557 -0.6166</leafValues></_>
<_><internalNodes>0 -1 109 -1.48479408e-03</internalNodes><leafValues>-0.5639 0.0489</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>43</maxWeakCount><stageThreshold>-1.400550</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 110 7.37506449e-02</internalNodes><leafValues>-0.2849 0.4430</leafValues></_>
<_><internalNodes>0 -1 111 1.25542171e-02</internalNodes><leafValues>-0.1901 0.3847</leafValues></_>
<_><internalNodes>0 -1 112 5.25056850e-04</internalNodes><leafValues>-0.1301 0.3513</leafValues></_>
<_><internalNodes>0 -1 113 1.50170654e-01</internalNodes><leafValues>-0.0934 0.4359</leafValues></_>
<_><internalNodes>0 -1 114 9.92859155e-03</internalNodes><leafValues>-0.1927 0.2706</leafValues></_>
<_><internalNodes>0 -1 115 -2.00863406e-02</internalNodes><leafValues>0.4260 -0.1451</leafValues></_>
<_><internalNodes>0 -1 116 -1.65701658e-02</internalNodes><leafValues>0.3266 -0.1246</leafValues></_>
<_><internalNodes>0 -1 117 1.42847449e-02</internalNodes><leafValues>-0.0985 0.3793</leafValues></_>
<_><internalNodes>0 -1 118 -5.75447083e-03</internalNodes><leafValues>0.2906 -0.1493</leafValues></_>
<_><internalNodes>0 -1 119 -8.82814638e-04</internalNodes><leafValues>-0.6774 0.0649</leafValues></_>
<_><internalNodes>0 -1 120 3.75918299e-03</internalNodes><leafValues>-0.1268 0.3287</leafValues></_>
<_><internalNodes>0 -1 121 -6.55238051e-04</internalNodes><leafValues>-0.4885 0.0995</leafValues></_>
<_><internalNodes>0 -1 122 -1.71771981e-02</internalNodes><leafValues>0.3612 -0.1247</leafValues></_>
<_><internalNodes>0 -1 123 1.10115577e-03</internalNodes><leafValues>-0.1234 0.3512</leafValues></_>
<_><internalNodes>0 -1 124 -9.25479922e-04</internalNodes><leafValues>-0.5006 0.0690</leafValues></_>
<_><internalNodes>0 -1 125 1.25874951e-03</internalNodes><leafValues>-0.1454 0.2679</leafValues></_>
<_><internalNodes>0 -1 126 -4.26994078e-03</internalNodes><leafValues>0.3719 -0.1049</leafValues></_>
<_><internalNodes>0 -1 127 2.07163207e-03</internalNodes><leafValues>-0.1337 0.2942</leafValues></_>
<_><internalNodes>0 -1 128 -3.27055249e-03</internalNodes><leafValues>-0.4600 0.0787</leafValues></_>
<_><internalNodes>0 -1 129 1.09937340e-02</internalNodes><leafValues>-0.0979 0.3365</leafValues></_>
<_><internalNodes>0 -1 130 -3.33229825e-03</internalNodes><leafValues>-0.5106 0.0648</leafValues></_>
<_><internalNodes>0 -1 131 9.28380527e-04</internalNodes><leafValues>-0.1471 0.2588</leafValues></_>
<_><internalNodes>0 -1 132 -7.61062372e-04</internalNodes><leafValues>-0.4522 0.0690</leafValues></_>
<_><internalNodes>0 -1 133 3.58101353e-03</internalNodes><leafValues>-0.1434 0.2362</leafValues></_>
<_><internalNodes>0 -1 134 1.01967435e-03</internalNodes><leafValues>0.0670 -0.5877</leafValues></_>
<_><internalNodes>0 -1 135 -3.89098190e-04</internalNodes><leafValues>0.1944 -0.1557</leafValues></_>
<_><internalNodes>0 -1 136 -3.35573792e-01</internalNodes><leafValues>0.6012 -0.0531</leafValues></_>
<_><internalNodes>0 -1 137 3.26021165e-02</internalNodes><leafValues>-0.0838 0.3771</leafValues></_>
<_><internalNodes>0 -1 138 -1.24322521e-02</internalNodes><leafValues>-0.6337 0.0545</leafValues></_>
<_><internalNodes>0 -1 139 1.97431073e-03</internalNodes><leafValues>-0.1245 0.2262</leafValues></_>
<_><internalNodes>0 -1 140 -1.20749101e-02</internalNodes><leafValues>0.3450 -0.0792</leafValues></_>
<_><internalNodes>0 -1 141 -7.25797378e-03</internalNodes><leafValues>-0.3857 0.0644</leafValues></_>
<_><internalNodes>0 -1 142 2.99948126e-01</internalNodes><leafValues>-0.0880 0.3291</leafValues></_>
<_><internalNodes>0 -1 143 -1.92628428e-03</internalNodes><leafValues>0.2648 -0.1227</leafValues></_>
<_><internalNodes>0 -1 144 7.35337380e-04</internalNodes><leafValues>-0.0958 0.2957</leafValues></_>
<_><internalNodes>0 -1 145 1.65700726e-03</internalNodes><leafValues>-0.1230 0.2601</leafValues></_>
<_><internalNodes>0 -1 146 -6.91356696e-03</internalNodes><leafValues>-0.4140 0.0754</leafValues></_>
<_><internalNodes>0 -1 147 3.86704225e-04</internalNodes><leafValues>-0.1242 0.2317</leafValues></_>
<_><internalNodes>0 -1 148 -3.18603124e-03</internalNodes><leafValues>-0.4961 0.0565</leafValues></_>
<_><internalNodes>0 -1 149 -5.27188182e-04</internalNodes><leafValues>0.2395 -0.1504</leafValues></_>
<_><internalNodes>0 -1 150 3.26101668e-03</internalNodes><leafValues>0.0561 -0.4692</leafValues></_>
<_><internalNodes>0 -1 151 2.82102711e-02</internalNodes><leafValues>0.0306 -0.7781</leafValues></_>
<_><internalNodes>0 -1 152 4.03284188e-03</internalNodes><leafValues>0.0377 -0.5821</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>50</maxWeakCount><stageThreshold>-1.522050</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 153 2.43816450e-02</internalNodes><leafValues>-0.2756 0.3639</leafValues></_>
<_><internalNodes>0 -1 154 -3.86410132e-02</internalNodes><leafValues>0.4651 -0.1662</leafValues></_>
<_><internalNodes>0 -1 155 4.15732525e-03</internalNodes><leafValues>-0.1775 0.3425</leafValues></_>
<_><internalNodes>0 -1 156 -1.09861000e-03</internalNodes><leafValues>-0.6328 0.0746</leafValues></_>
<_><internalNodes>0 -1 157 -8.52211565e-03</internalNodes><leafValues>0.3230 -0.1219</leafValues></_>
<_><internalNodes>0 -1 158 1.16818398e-02</internalNodes><leafValues>-0.1246 0.3929</leafValues></_>
<_><internalNodes>0 -1 159 1.06610870e-03</internalNodes><leafValues>0.0728 -0.5960</leafValues></_>
<_><internalNodes>0 -1 160 4.33190539e-03</internalNodes><leafValues>0.0689 -0.4103</leafValues></_>
<_><internalNodes>0 -1 161 -1.01384008e-03</internalNodes><leafValues>0.3190 -0.1030</leafValues></_>
<_><internalNodes>0 -1 162 6.39493577e-04</internalNodes><leafValues>-0.1411 0.2983</leafValues></_>
<_><internalNodes>0 -1 163 -1.29622687e-03</internalNodes><leafValues>0.3685 -0.1107</leafValues></_>
<_><internalNodes>0 -1 164 -3.38569470e-03</internalNodes><leafValues>0.2230 -0.1396</leafValues></_>
<_><internalNodes>0 -1 165 6.99136406e-04</internalNodes><leafValues>-0.1276 0.3180</leafValues></_>
<_><internalNodes>0 -1 166 -1.86913740e-03</internalNodes><leafValues>-0.5111 0.0782</leafValues></_>
<_><internalNodes>0 -1 167 -3.12889665e-02</internalNodes><leafValues>0.3279 -0.0948</leafValues></_>
<_><internalNodes>0 -1 168 -4.61732894e-02</internalNodes><leafValues>0.3089 -0.1081</leafValues></_>
<_><internalNodes>0 -1 169 2.29418091e-03</internalNodes><leafValues>-0.1008 0.3258</leafValues></_>
<_><internalNodes>0 -1 170 -4.25778814e-02</internalNodes><leafValues>-0.6930 0.0433</leafValues></_>
<_><internalNodes>0 -1 171 3.80720735e-01</internalNodes><leafValues>-0.0910 0.3635</leafValues></_>
<_><internalNodes>0 -1 172 6.35409355e-02</internalNodes><leafValues>-0.0738 0.5329</leafValues></_>
<_><internalNodes>0 -1 173 8.26671161e-03</internalNodes><leafValues>-0.0590 0.4364</leafValues></_>
<_><internalNodes>0 -1 174 4.12105620e-02</internalNodes><leafValues>0.0574 -0.5920</leafValues></_>
<_><internalNodes>0 -1 175 -1.74063002e-03</internalNodes><leafValues>-0.5662 0.0562</leafValues></_>
<_><internalNodes>0 -1 176 1.11171380e-02</internalNodes><leafValues>-0.1140 0.2586</leafValues></_>
<_><internalNodes>0 -1 177 1.82157801e-03</internalNodes><leafValues>0.0408 -0.6302</leafValues></_>
<_><internalNodes>0 -1 178 -1.18277641e-03</internalNodes><leafValues>0.2396 -0.0981</leafValues></_>
<_><internalNodes>0 -1 179 1.09194033e-03</internalNodes><leafValues>-0.1203 0.2132</leafValues></_>
<_><internalNodes>0 -1 180 -3.07243690e-03</internalNodes><leafValues>0.2359 -0.1144</leafValues></_>
<_><internalNodes>0 -1 181 1.00831781e-03</internalNodes><leafValues>-0.1026 0.2398</leafValues></_>
<_><internalNodes>0 -1 182 1.45016704e-03</internalNodes><leafValues>-0.1062 0.2882</leafValues></_>
<_><internalNodes>0 -1 183 -7.19864853e-04</internalNodes><leafValues>-0.4634 0.0677</leafValues></_>
<_><internalNodes>0 -1 184 3.35953832e-02</internalNodes><leafValues>-0.1052 0.2568</leafValues></_>
<_><internalNodes>0 -1 185 1.94071561e-01</internalNodes><leafValues>0.0517 -0.4695</leafValues></_>
<_><internalNodes>0 -1 186 2.14999355e-03</internalNodes><leafValues>-0.1306 0.2579</leafValues></_>
<_><internalNodes>0 -1 187 -7.38482922e-03</internalNodes><leafValues>0.2487 -0.1118</leafValues></_>
<_><internalNodes>0 -1 188 5.79463551e-04</internalNodes><leafValues>0.0746 -0.4170</leafValues></_>
<_><internalNodes>0 -1 189 -7.62955099e-03</internalNodes><leafValues>0.2540 -0.0932</leafValues></_>
<_><internalNodes>0 -1 190 -1.63733326e-02</internalNodes><leafValues>0.3439 -0.0852</leafValues></_>
<_><internalNodes>0 -1 191 -2.78959237e-03</internalNodes><leafValues>-0.7864 0.0371</leafValues></_>
<_><internalNodes>0 -1 192 -1.14904337e-01</internalNodes><leafValues>-0.5323 0.0348</leafValues></_>
<_><internalNodes>0 -1 193 6.52781688e-04</internalNodes><leafValues>-0.1200 0.2085</leafValues></_>
<_><internalNodes>0 -1 194 -2.23839376e-03</internalNodes><leafValues>-0.7300 0.0354</leafValues></_>
<_><internalNodes>0 -1 195 -1.46006700e-03</internalNodes><leafValues>-0.5306 0.0369</leafValues></_>
<_><internalNodes>0 -1 196 -1.22770742e-02</internalNodes><leafValues>-0.5722 0.0419</leafValues></_>
<_><internalNodes>0 -1 197 -4.29576822e-03</internalNodes><leafValues>0.2088 -0.1247</leafValues></_>
<_><internalNodes>0 -1 198 -6.66354317e-04</internalNodes><leafValues>0.2266 -0.1024</leafValues></_>
<_><internalNodes>0 -1 199 4.14919198e-01</internalNodes><leafValues>-0.0328 0.6039</leafValues></_>
<_><internalNodes>0 -1 200 -8.25946778e-03</internalNodes><leafValues>0.2651 -0.0785</leafValues></_>
<_><internalNodes>0 -1 201 -2.44595483e-03</internalNodes><leafValues>0.2166 -0.0933</leafValues></_>
<_><internalNodes>0 -1 202 3.10571678e-03</internalNodes><leafValues>-0.0995 0.2541</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>57</maxWeakCount><stageThreshold>-1.347950</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 203 3.44633818e-01</internalNodes><leafValues>-0.2126 0.4489</leafValues></_>
<_><internalNodes>0 -1 204 -4.04617041e-02</internalNodes><leafValues>0.3860 -0.1822</leafValues></_>
<_><internalNodes>0 -1 205 -4.16915864e-03</internalNodes><leafValues>0.2283 -0.1579</leafValues></_>
<_><internalNodes>0 -1 206 -2.31535509e-02</internalNodes><leafValues>-0.6867 0.0535</leafValues></_>
<_><internalNodes>0 -1 207 -1.49861462e-02</internalNodes><leafValues>0.3415 -0.1058</leafValues></_>
<_><internalNodes>0 -1 208 -6.62026554e-03</internalNodes><leafValues>0.3269 -0.0986</leafValues></_>
<_><internalNodes>0 -1 209 -8.90505314e-02</internalNodes><leafValues>0.2836 -0.1035</leafValues></_>
<_><internalNodes>0 -1 210 8.16360209e-03</internalNodes><leafValues>0.0564 -0.5140</leafValues></_>
<_><internalNodes>0 -1 211 -1.85428053e-01</internalNodes><leafValues>0.5161 -0.0608</leafValues></_>
<_><internalNodes>0 -1 212 1.74116716e-02</internalNodes><leafValues>-0.0958 0.3477</leafValues></_>
<_><internalNodes>0 -1 213 -9.15131718e-02</internalNodes><leafValues>-0.4394 0.0783</leafValues></_>
<_><internalNodes>0 -1 214 4.07771207e-03</internalNodes><leafValues>-0.0979 0.3002</leafValues></_>
<_><internalNodes>0 -1 215 -2.59230845e-03</internalNodes><leafValues>0.2725 -0.1011</leafValues></_>
<_><internalNodes>0 -1 216 -1.20281354e-02</internalNodes><leafValues>0.3804 -0.0755</leafValues></_>
<_><internalNodes>0 -1 217 -7.28557864e-03</internalNodes><leafValues>-0.4658 0.0590</leafValues></_>
<_><internalNodes>0 -1 218 -1.89660117e-03</internalNodes><leafValues>0.2638 -0.1417</leafValues></_>
<_><internalNodes>0 -1 219 2.52081314e-03</internalNodes><leafValues>0.0464 -0.6144</leafValues></_>
<_><internalNodes>0 -1 220 1.63934194e-03</internalNodes><leafValues>-0.1224 0.2762</leafValues></_>
<_><internalNodes>0 -1 221 -2.23120721e-03</internalNodes><leafValues>-0.5409 0.0491</leafValues></_>
<_><internalNodes>0 -1 222 2.21800059e-03</internalNodes><leafValues>-0.1262 0.1923</leafValues></_>
<_><internalNodes>0 -1 223 -4.73675318e-04</internalNodes><leafValues>0.2190 -0.1114</leafValues></_>
<_><internalNodes>0 -1 224 -1.14874020e-01</internalNodes><leafValues>-0.6558 0.0363</leafValues></_>
<_><internalNodes>0 -1 225 -3.99118103e-03</internalNodes><leafValues>-0.4887 0.0447</leafValues></_>
<_><internalNodes>0 -1 226 -1.88128510e-03</internalNodes><leafValues>-0.4458 0.0538</leafValues></_>
<_><internalNodes>0 -1 227 -2.30787303e-02</internalNodes><leafValues>-0.8625 0.0267</leafValues></_>
<_><internalNodes>0 -1 228 -3.01978812e-02</internalNodes><leafValues>0.2247 -0.1015</leafValues></_>
<_><internalNodes>0 -1 229 -3.63380611e-02</internalNodes><leafValues>-0.5311 0.0451</leafValues></_>
<_><internalNodes>0 -1 230 3.99966724e-03</internalNodes><leafValues>0.0406 -0.5046</leafValues></_>
<_><internalNodes>0 -1 231 -1.74322445e-03</internalNodes><leafValues>0.2868 -0.0861</leafValues></_>
<_><internalNodes>0 -1 232 6.70927204e-03</internalNodes><leafValues>0.0378 -0.6489</leafValues></_>
<_><internalNodes>0 -1 233 1.54211652e-03</internalNodes><leafValues>-0.0999 0.2170</leafValues></_>
<_><internalNodes>0 -1 234 -6.19138358e-04</internalNodes><leafValues>-0.4003 0.0574</leafValues></_>
<_><internalNodes>0 -1 235 -1.55682117e-03</internalNodes><leafValues>0.2148 -0.1062</leafValues></_>
<_><internalNodes>0 -1 236 2.20382586e-04</internalNodes><leafValues>-0.1166 0.1947</leafValues></_>
<_><internalNodes>0 -1 237 -3.97840329e-03</internalNodes><leafValues>0.2715 -0.0863</leafValues></_>
<_><internalNodes>0 -1 238 8.41553789e-04</internalNodes><leafValues>0.0577 -0.4409</leafValues></_>
<_><internalNodes>0 -1 239 -1.73035823e-03</internalNodes><leafValues>0.1943 -0.1032</leafValues></_>
<_><internalNodes>0 -1 240 3.48871388e-03</internalNodes><leafValues>-0.0999 0.2880</leafValues></_>
<_><internalNodes>0 -1 241 9.87472013e-04</internalNodes><leafValues>-0.1340 0.2241</leafValues></_>
<_><internalNodes>0 -1 242 -1.13562848e-02</internalNodes><leafValues>-0.7494 0.0274</leafValues></_>
<_><internalNodes>0 -1 243 -1.17995404e-02</internalNodes><leafValues>0.3820 -0.0649</leafValues></_>
<_><internalNodes>0 -1 244 -4.15452570e-02</internalNodes><leafValues>-0.4969 0.0434</leafValues></_>
<_><internalNodes>0 -1 245 1.04271341e-03</internalNodes><leafValues>-0.1256 0.2244</leafValues></_>
<_><internalNodes>0 -1 246 4.66420799e-02</internalNodes><leafValues>-0.1299 0.2183</leafValues></_>
<_><internalNodes>0 -1 247 2.57151015e-03</internalNodes><leafValues>-0.1200 0.2158</leafValues></_>
<_><internalNodes>0 -1 248 9.26605985e-03</internalNodes><leafValues>-0.0665 0.3233</leafValues></_>
<_><internalNodes>0 -1 249 3.18195999e-01</internalNodes><leafValues>-0.0398 0.6669</leafValues></_>
<_><internalNodes>0 -1 250 1.31540522e-02</internalNodes><leafValues>0.0655 -0.4153</leafValues></_>
<_><internalNodes>0 -1 251 -1.92188378e-03</internalNodes><leafValues>0.2190 -0.1091</leafValues></_>
<_><internalNodes>0 -1 252 1.42302783e-03</internalNodes><leafValues>0.0572 -0.4344</leafValues></_>
<_><internalNodes>0 -1 253 -8.77353922e-03</internalNodes><leafValues>0.2704 -0.0682</leafValues></_>
<_><internalNodes>0 -1 254 2.46502012e-02</internalNodes><leafValues>0.0362 -0.6155</leafValues></_>
<_><internalNodes>0 -1 255 5.52635789e-02</internalNodes><leafValues>0.0213 -0.7043</leafValues></_>
<_><internalNodes>0 -1 256 9.61836427e-04</internalNodes><leafValues>-0.1143 0.1813</leafValues></_>
<_><internalNodes>0 -1 257 1.24421902e-02</internalNodes><leafValues>0.0350 -0.6512</leafValues></_>
<_><internalNodes>0 -1 258 4.05303948e-03</internalNodes><leafValues>0.0342 -0.4935</leafValues></_>
<_><internalNodes>0 -1 259 1.80156864e-02</internalNodes><leafValues>0.0337 -0.5505</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>64</maxWeakCount><stageThreshold>-1.280050</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 260 4.03059572e-02</internalNodes><leafValues>-0.2488 0.3593</leafValues></_>
<_><internalNodes>0 -1 261 -1.74999908e-02</internalNodes><leafValues>0.3002 -0.1748</leafValues></_>
<_><internalNodes>0 -1 262 -2.95448005e-02</internalNodes><leafValues>0.3755 -0.0776</leafValues></_>
<_><internalNodes>0 -1 263 4.88997903e-04</internalNodes><leafValues>-0.1536 0.2529</leafValues></_>
<_><internalNodes>0 -1 264 -1.49324723e-03</internalNodes><leafValues>0.1880 -0.1548</leafValues></_>
<_><internalNodes>0 -1 265 1.15664899e-02</internalNodes><leafValues>-0.0667 0.4018</leafValues></_>
<_><internalNodes>0 -1 266 -4.56877798e-03</internalNodes><leafValues>0.2464 -0.1075</leafValues></_>
<_><internalNodes>0 -1 267 2.22265441e-03</internalNodes><leafValues>-0.0916 0.2949</leafValues></_>
<_><internalNodes>0 -1 268 -4.67560813e-03</internalNodes><leafValues>0.2776 -0.0957</leafValues></_>
<_><internalNodes>0 -1 269 4.26182896e-03</internalNodes><leafValues>-0.1283 0.2615</leafValues></_>
<_><internalNodes>0 -1 270 2.57366337e-03</internalNodes><leafValues>-0.0909 0.2658</leafValues></_>
<_><internalNodes>0 -1 271 3.39953601e-03</internalNodes><leafValues>0.0468 -0.5779</leafValues></_>
<_><internalNodes>0 -1 272 4.46438417e-03</internalNodes><leafValues>-0.1424 0.1767</leafValues></_>
<_><internalNodes>0 -1 273 1.39423385e-02</internalNodes><leafValues>-0.0880 0.4094</leafValues></_>
<_><internalNodes>0 -1 274 4.49539274e-02</internalNodes><leafValues>-0.0950 0.2563</leafValues></_>
<_><internalNodes>0 -1 275 -7.88845122e-04</internalNodes><leafValues>0.2320 -0.1303</leafValues></_>
<_><internalNodes>0 -1 276 -3.02885566e-03</internalNodes><leafValues>-0.5829 0.0478</leafValues></_>
<_><internalNodes>0 -1 277 2.12868443e-03</internalNodes><leafValues>0.0324 -0.5930</leafValues></_>
<_><internalNodes>0 -1 278 1.14071276e-03</internalNodes><leafValues>-0.0981 0.2672</leafValues></_>
<_><internalNodes>0 -1 279 -4.44507971e-03</internalNodes><leafValues>0.2526 -0.1210</leafValues></_>
<_><internalNodes>0 -1 280 1.37433652e-02</internalNodes><leafValues>0.0437 -0.7238</leafValues></_>
<_><internalNodes>0 -1 281 -2.38093026e-02</internalNodes><leafValues>-0.5364 0.0369</leafValues></_>
<_><internalNodes>0 -1 282 -2.55592167e-02</internalNodes><leafValues>-0.6383 0.0303</leafValues></_>
<_><internalNodes>0 -1 283 2.04473495e-01</internalNodes><leafValues>-0.0786 0.2671</leafValues></_>
<_><internalNodes>0 -1 284 4.92842123e-03</internalNodes><leafValues>-0.0878 0.2691</leafValues></_>
<_><internalNodes>0 -1 285 2.22876668e-03</internalNodes><leafValues>-0.0972 0.2312</leafValues></_>
<_><internalNodes>0 -1 286 -2.14643124e-03</internalNodes><leafValues>0.3040 -0.1190</leafValues></_>
<_><internalNodes>0 -1 287 -1.11405551e-02</internalNodes><leafValues>0.2110 -0.1118</leafValues></_>
<_><internalNodes>0 -1 288 9.60106030e-04</internalNodes><leafValues>-0.1208 0.1733</leafValues></_>
<_><internalNodes>0 -1 289 -3.05471011e-04</internalNodes><leafValues>0.2849 -0.1093</leafValues></_>
<_><internalNodes>0 -1 290 6.33713137e-03</internalNodes><leafValues>0.0427 -0.5039</leafValues></_>
<_><internalNodes>0 -1 291 -8.37297179e-04</internalNodes><leafValues>0.2565 -0.1347</leafValues></_>
<_><internalNodes>0 -1 292 -3.01999226e-03</internalNodes><leafValues>-0.4777 0.0451</leafValues></_>
<_><internalNodes>0 -1 293 2.19582114e-03</internalNodes><leafValues>0.0562 -0.4038</leafValues></_>
<_><internalNodes>0 -1 294 1.55696459e-02</internalNodes><leafValues>-0.0785 0.2964</leafValues></_>
<_><internalNodes>0 -1 295 3.21018770e-02</internalNodes><leafValues>-0.0327 0.5644</leafValues></_>
<_><internalNodes>0 -1 296 -1.38293277e-03</internalNodes><leafValues>-0.5564 0.0425</leafValues></_>
<_><internalNodes>0 -1 297 2.54997641e-01</internalNodes><leafValues>0.0293 -0.5838</leafValues></_>
<_><internalNodes>0 -1 298 4.35739849e-03</internalNodes><leafValues>0.0385 -0.5860</leafValues></_>
<_><internalNodes>0 -1 299 1.19431317e-02</internalNodes><leafValues>-0.0799 0.2385</leafValues></_>
<_><internalNodes>0 -1 300 -1.98120177e-02</internalNodes><leafValues>-0.4814 0.0383</leafValues></_>
<_><internalNodes>0 -1 301 2.82135513e-03</internalNodes><leafValues>-0.0969 0.2043</leafValues></_>
<_><internalNodes>0 -1 302 -2.06628162e-03</internalNodes><leafValues>-0.5471 0.0372</leafValues></_>
<_><internalNodes>0 -1 303 -4.67510661e-03</internalNodes><leafValues>-0.3745 0.0462</leafValues></_>
<_><internalNodes>0 -1 304 -4.57316302e-02</internalNodes><leafValues>-0.5584 0.0336</leafValues></_>
<_><internalNodes>0 -1 305 1.19557530e-02</internalNodes><leafValues>0.0692 -0.2970</leafValues></_>
<_><internalNodes>0 -1 306 -1.43865729e-03</internalNodes><leafValues>-0.3954 0.0423</leafValues></_>
<_><internalNodes>0 -1 307 -2.78405417e-02</internalNodes><leafValues>-0.5468 0.0287</leafValues></_>
<_><internalNodes>0 -1 308 2.17861682e-03</internalNodes><leafValues>-0.0970 0.2104</leafValues></_>
<_><internalNodes>0 -1 309 -7.98614770e-02</internalNodes><leafValues>-0.5594 0.0379</leafValues></_>
<_><internalNodes>0 -1 310 1.24042667e-03</internalNodes><leafValues>0.0468 -0.4175</leafValues></_>
<_><internalNodes>0 -1 311 -1.39129143e-02</internalNodes><leafValues>-0.5612 0.0297</leafValues></_>
<_><internalNodes>0 -1 312 2.16617994e-03</internalNodes><leafValues>-0.0840 0.1982</leafValues></_>
<_><internalNodes>0 -1 313 -1.07221175e-02</internalNodes><leafValues>-0.8348 0.0241</leafValues></_>
<_><internalNodes>0 -1 314 -6.18125200e-02</internalNodes><leafValues>0.1827 -0.0936</leafValues></_>
<_><internalNodes>0 -1 315 2.65563801e-02</internalNodes><leafValues>-0.0690 0.2924</leafValues></_>
<_><internalNodes>0 -1 316 -3.20148468e-03</internalNodes><leafValues>0.2451 -0.0742</leafValues></_>
<_><internalNodes>0 -1 317 1.17852632e-03</internalNodes><leafValues>0.0381 -0.5129</leafValues></_>
<_><internalNodes>0 -1 318 -8.57037492e-04</internalNodes><leafValues>0.2107 -0.0952</leafValues></_>
<_><internalNodes>0 -1 319 -8.99426406e-04</internalNodes><leafValues>-0.4486 0.0397</leafValues></_>
<_><internalNodes>0 -1 320 -6.85235485e-04</internalNodes><leafValues>-0.2212 0.0686</leafValues></_>
<_><internalNodes>0 -1 321 -4.08663088e-03</internalNodes><leafValues>-0.4457 0.0369</leafValues></_>
<_><internalNodes>0 -1 322 -5.50229102e-02</internalNodes><leafValues>-0.5283 0.0302</leafValues></_>
<_><internalNodes>0 -1 323 4.25275415e-03</internalNodes><leafValues>-0.0913 0.2082</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>71</maxWeakCount><stageThreshold>-1.389550</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 324 9.15710814e-04</internalNodes><leafValues>-0.2812 0.2633</leafValues></_>
<_><internalNodes>0 -1 325 3.36114049e-01</internalNodes><leafValues>-0.1392 0.4238</leafValues></_>
<_><internalNodes>0 -1 326 6.35671429e-04</internalNodes><leafValues>-0.1097 0.2759</leafValues></_>
<_><internalNodes>0 -1 327 5.23946136e-02</internalNodes><leafValues>-0.0938 0.3124</leafValues></_>
<_><internalNodes>0 -1 328 -1.49916559e-02</internalNodes><leafValues>0.3509 -0.0890</leafValues></_>
<_><internalNodes>0 -1 329 -5.46340831e-04</internalNodes><leafValues>0.2998 -0.1510</leafValues></_>
<_><internalNodes>0 -1 330 -7.29928492e-04</internalNodes><leafValues>-0.4642 0.0668</leafValues></_>
<_><internalNodes>0 -1 331 9.61086713e-04</internalNodes><leafValues>-0.1198 0.1901</leafValues></_>
<_><internalNodes>0 -1 332 3.37287318e-04</internalNodes><leafValues>0.0929 -0.3533</leafValues></_>
<_><internalNodes>0 -1 333 -1.22956507e-01</internalNodes><leafValues>0.3595 -0.0794</leafValues></_>
<_><internalNodes>0 -1 334 4.59555723e-03</internalNodes><leafValues>-0.1221 0.2628</leafValues></_>
<_><internalNodes>0 -1 335 -4.44092788e-04</internalNodes><leafValues>-0.3463 0.0767</leafValues></_>
<_><internalNodes>0 -1 336 2.50477716e-03</internalNodes><leafValues>0.0577 -0.3925</leafValues></_>
<_><internalNodes>0 -1 337 -1.01286639e-03</internalNodes><leafValues>0.2424 -0.0898</leafValues></_>
<_><internalNodes>0 -1 338 6.82453625e-04</internalNodes><leafValues>0.0650 -0.3572</leafValues></_>
<_><internalNodes>0 -1 339 3.87069523e-01</internalNodes><leafValues>-0.0729 0.4062</leafValues></_>
<_><internalNodes>0 -1 340 -4.25258093e-03</internalNodes><leafValues>0.3078 -0.0781</leafValues></_>
<_><internalNodes>0 -1 341 -6.30670693e-04</internalNodes><leafValues>0.2281 -0.0951</leafValues></_>
<_><internalNodes>0 -1 342 1.16344541e-02</internalNodes><leafValues>-0.0692 0.2889</leafValues></_>
<_><internalNodes>0 -1 343 3.29556428e-02</internalNodes><leafValues>0.0379 -0.5742</leafValues></_>
<_><internalNodes>0 -1 344 -5.96799888e-04</internalNodes><leafValues>0.2169 -0.0981</leafValues></_>
<_><internalNodes>0 -1 345 -1.56712299e-03</internalNodes><leafValues>-0.4586 0.0487</leafValues></_>
<_><internalNodes>0 -1 346 3.94057482e-03</internalNodes><leafValues>-0.1470 0.1581</leafValues></_>
<_><internalNodes>0 -1 347 8.97223130e-04</internalNodes><leafValues>-0.0992 0.2213</leafValues></_>
<_><internalNodes>0 -1 348 9.57387034e-04</internalNodes><leafValues>0.0517 -0.3828</leafValues></_>
<_><internalNodes>0 -1 349 -1.20912492e-03</internalNodes><leafValues>0.2432 -0.1063</leafValues></_>
<_><internalNodes>0 -1 350 -2.39762366e-02</internalNodes><leafValues>-0.4821 0.0512</leafValues></_>
<_><internalNodes>0 -1 351 2.75753856e-01</internalNodes><leafValues>-0.0903 0.2521</leafValues></_>
<_><internalNodes>0 -1 352 -4.91258428e-02</internalNodes><leafValues>-0.7624 0.0239</leafValues></_>
<_><internalNodes>0 -1 353 -2.09252417e-01</internalNodes><leafValues>-0.6245 0.0248</leafValues></_>
<_><internalNodes>0 -1 354 1.44939777e-02</internalNodes><leafValues>0.0238 -0.7078</leafValues></_>
<_><internalNodes>0 -1 355 8.07868317e-04</internalNodes><leafValues>-0.0845 0.2065</leafValues></_>
<_><internalNodes>0 -1 356 -5.98163344e-04</internalNodes><leafValues>0.1913 -0.1120</leafValues></_>
<_><internalNodes>0 -1 357 -2.95435078e-03</internalNodes><leafValues>0.2017 -0.0883</leafValues></_>
<_><internalNodes>0 -1 358 6.57127053e-03</internalNodes><leafValues>-0.1095 0.1509</leafValues></_>
<_><internalNodes>0 -1 359 -2.49163836e-01</internalNodes><leafValues>0.3639 -0.0538</leafValues></_>
<_><internalNodes>0 -1 360 3.29816714e-04</internalNodes><leafValues>-0.1038 0.2019</leafValues></_>
<_><internalNodes>0 -1 361 -5.54624200e-03</internalNodes><leafValues>0.2180 -0.0878</leafValues></_>
<_><internalNodes>0 -1 362 2.00540930e-01</internalNodes><leafValues>-0.0745 0.2617</leafValues></_>
<_><internalNodes>0 -1 363 1.68340001e-03</internalNodes><leafValues>-0.0829 0.2127</leafValues></_>
<_><internalNodes>0 -1 364 1.34550780e-03</internalNodes><leafValues>-0.0818 0.2186</leafValues></_>
<_><internalNodes>0 -1 365 2.12517846e-03</internalNodes><leafValues>0.0325 -0.6024</leafValues></_>
<_><internalNodes>0 -1 366 -7.17379153e-04</internalNodes><leafValues>0.1870 -0.1304</leafValues></_>
<_><internalNodes>0 -1 367 6.16903424e-01</internalNodes><leafValues>-0.0372 0.5333</leafValues></_>
<_><internalNodes>0 -1 368 3.46043706e-03</internalNodes><leafValues>-0.0889 0.1946</leafValues></_>
<_><internalNodes>0 -1 369 7.92010725e-02</internalNodes><leafValues>-0.0542 0.3571</leafValues></_>
<_><internalNodes>0 -1 370 1.27211139e-02</internalNodes><leafValues>-0.1549 0.1692</leafValues></_>
<_><internalNodes>0 -1 371 -2.94745415e-02</internalNodes><leafValues>0.2751 -0.0754</leafValues></_>
<_><internalNodes>0 -1 372 -3.90678365e-03</internalNodes><leafValues>-0.6468 0.0265</leafValues></_>
<_><internalNodes>0 -1 373 -1.58677325e-02</internalNodes><leafValues>-0.6500 0.0244</leafValues></_>
<_><internalNodes>0 -1 374 -4.19102609e-03</internalNodes><leafValues>-0.5375 0.0281</leafValues></_>
<_><internalNodes>0 -1 375 -5.10003418e-04</internalNodes><leafValues>0.1717 -0.1016</leafValues></_>
<_><internalNodes>0 -1 376 1.86721802e-01</internalNodes><leafValues>0.0399 -0.4083</leafValues></_>
<_><internalNodes>0 -1 377 1.18615106e-03</internalNodes><leafValues>-0.0833 0.2079</leafValues></_>
<_><internalNodes>0 -1 378 2.77767293e-02</internalNodes><leafValues>0.0250 -0.6947</leafValues></_>
<_><internalNodes>0 -1 379 3.54777873e-02</internalNodes><leafValues>-0.1094 0.1573</leafValues></_>
<_><internalNodes>0 -1 380 -8.32780078e-03</internalNodes><leafValues>0.2576 -0.0708</leafValues></_>
<_><internalNodes>0 -1 381 3.38265579e-03</internalNodes><leafValues>0.0229 -0.6816</leafValues></_>
<_><internalNodes>0 -1 382 -1.11674331e-03</internalNodes><leafValues>-0.3341 0.0471</leafValues></_>
<_><internalNodes>0 -1 383 1.51759293e-03</internalNodes><leafValues>-0.0917 0.2312</leafValues></_>
<_><internalNodes>0 -1 384 -1.08329281e-02</internalNodes><leafValues>0.2172 -0.0897</leafValues></_>
<_><internalNodes>0 -1 385 1.67908706e-02</internalNodes><leafValues>0.0272 -0.6454</leafValues></_>
<_><internalNodes>0 -1 386 -2.20837654e-03</internalNodes><leafValues>-0.5087 0.0277</leafValues></_>
<_><internalNodes>0 -1 387 2.16802675e-03</internalNodes><leafValues>0.0387 -0.4851</leafValues></_>
<_><internalNodes>0 -1 388 -1.22667290e-03</internalNodes><leafValues>0.2141 -0.0843</leafValues></_>
<_><internalNodes>0 -1 389 -1.04075648e-01</internalNodes><leafValues>-0.4494 0.0373</leafValues></_>
<_><internalNodes>0 -1 390 1.05202990e-03</internalNodes><leafValues>-0.0961 0.1965</leafValues></_>
<_><internalNodes>0 -1 391 5.02434075e-02</internalNodes><leafValues>-0.0877 0.1905</leafValues></_>
<_><internalNodes>0 -1 392 -4.07707877e-04</internalNodes><leafValues>0.1748 -0.1094</leafValues></_>
<_><internalNodes>0 -1 393 1.33655127e-02</internalNodes><leafValues>0.0196 -0.7643</leafValues></_>
<_><internalNodes>0 -1 394 1.01492554e-02</internalNodes><leafValues>-0.0779 0.1970</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>78</maxWeakCount><stageThreshold>-1.384750</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 395 1.43326744e-02</internalNodes><leafValues>-0.2286 0.2689</leafValues></_>
<_><internalNodes>0 -1 396 -5.14048617e-04</internalNodes><leafValues>0.2525 -0.1603</leafValues></_>
<_><internalNodes>0 -1 397 8.44947062e-04</internalNodes><leafValues>-0.1317 0.2348</leafValues></_>
<_><internalNodes>0 -1 398 -5.87179512e-03</internalNodes><leafValues>0.2317 -0.1027</leafValues></_>
<_><internalNodes>0 -1 399 3.64852399e-02</internalNodes><leafValues>-0.0628 0.3884</leafValues></_>
<_><internalNodes>0 -1 400 -2.44493447e-02</internalNodes><leafValues>0.2764 -0.1195</leafValues></_>
<_><internalNodes>0 -1 401 8.37515108e-03</internalNodes><leafValues>-0.0654 0.3140</leafValues></_>
<_><internalNodes>0 -1 402 6.28913566e-03</internalNodes><leafValues>-0.1182 0.2478</leafValues></_>
<_><internalNodes>0 -1 403 3.36869620e-04</internalNodes><leafValues>-0.0989 0.2493</leafValues></_>
<_><internalNodes>0 -1 404 -1.04040094e-03</internalNodes><leafValues>-0.2985 0.0890</leafValues></_>
<_><internalNodes>0 -1 405 7.88636506e-04</internalNodes><leafValues>-0.1115 0.1941</leafValues></_>
<_><internalNodes>0 -1 406 8.79082829e-04</internalNodes><leafValues>-0.1240 0.2418</leafValues></_>
<_><internalNodes>0 -1 407 -3.51179928e-01</internalNodes><leafValues>0.4339 -0.0496</leafValues></_>
<_><internalNodes>0 -1 408 -4.61810678e-02</internalNodes><leafValues>0.2686 -0.0796</leafValues></_>
<_><internalNodes>0 -1 409 4.01021838e-02</internalNodes><leafValues>-0.1117 0.1660</leafValues></_>
<_><internalNodes>0 -1 410 -3.39563489e-02</internalNodes><leafValues>0.2494 -0.0859</leafValues></_>
<_><internalNodes>0 -1 411 9.71362926e-04</internalNodes><leafValues>-0.0938 0.2077</leafValues></_>
<_><internalNodes>0 -1 412 2.91336514e-03</internalNodes><leafValues>-0.0940 0.2055</leafValues></_>
<_><internalNodes>0 -1 413 -4.66796383e-03</internalNodes><leafValues>0.2249 -0.0832</leafValues></_>
<_><internalNodes>0 -1 414 2.34524719e-03</internalNodes><leafValues>-0.1074 0.1660</leafValues></_>
<_><internalNodes>0 -1 415 -8.85610469e-04</internalNodes><leafValues>0.2187 -0.1283</leafValues></_>
<_><internalNodes>0 -1 416 2.46623158e-03</internalNodes><leafValues>-0.0984 0.1859</leafValues></_>
<_><internalNodes>0 -1 417 1.33930475e-01</internalNodes><leafValues>0.0305 -0.7130</leafValues></_>
<_><internalNodes>0 -1 418 -1.03926647e-03</internalNodes><leafValues>-0.5135 0.0335</leafValues></_>
<_><internalNodes>0 -1 419 -4.43576928e-03</internalNodes><leafValues>-0.6834 0.0288</leafValues></_>
<_><internalNodes>0 -1 420 -1.35875214e-03</internalNodes><leafValues>-0.3184 0.0583</leafValues></_>
<_><internalNodes>0 -1 421 -3.96673568e-03</internalNodes><leafValues>-0.6147 0.0277</leafValues></_>
<_><internalNodes>0 -1 422 5.43853268e-03</internalNodes><leafValues>-0.0720 0.2273</leafValues></_>
<_><internalNodes>0 -1 423 -3.90893966e-03</internalNodes><leafValues>0.2460 -0.0983</leafValues></_>
<_><internalNodes>0 -1 424 3.58258560e-03</internalNodes><leafValues>0.0386 -0.5832</leafValues></_>
<_><internalNodes>0 -1 425 -3.19129415e-03</internalNodes><leafValues>-0.4047 0.0379</leafValues></_>
<_><internalNodes>0 -1 426 2.57055648e-03</internalNodes><leafValues>0.0423 -0.3604</leafValues></_>
<_><internalNodes>0 -1 427 -1.00664474e-01</internalNodes><leafValues>-0.8154 0.0252</leafValues></_>
<_><internalNodes>0 -1 428 4.19885665e-03</internalNodes><leafValues>-0.0886 0.1939</leafValues></_>
<_><internalNodes>0 -1 429 -5.78555129e-02</internalNodes><leafValues>-0.6580 0.0284</leafValues></_>
<_><internalNodes>0 -1 430 -8.76324484e-04</internalNodes><leafValues>-0.4775 0.0392</leafValues></_>
<_><internalNodes>0 -1 431 1.20064779e-03</internalNodes><leafValues>0.0336 -0.4659</leafValues></_>
<_><internalNodes>0 -1 432 -7.39362091e-04</internalNodes><leafValues>-0.3699 0.0400</leafValues></_>
<_><internalNodes>0 -1 433 1.82159245e-03</internalNodes><leafValues>-0.0733 0.2755</leafValues></_>
<_><internalNodes>0 -1 434 -8.28078017e-04</internalNodes><leafValues>0.2328 -0.1087</leafValues></_>
<_><internalNodes>0 -1 435 2.56600603e-03</internalNodes><leafValues>-0.0644 0.2338</leafValues></_>
<_><internalNodes>0 -1 436 6.93358779e-02</internalNodes><leafValues>-0.0733 0.2135</leafValues></_>
<_><internalNodes>0 -1 437 1.82018615e-04</internalNodes><leafValues>-0.1074 0.1624</leafValues></_>
<_><internalNodes>0 -1 438 2.00959295e-02</internalNodes><leafValues>-0.0556 0.3556</leafValues></_>
<_><internalNodes>0 -1 439 2.78789699e-02</internalNodes><leafValues>-0.0871 0.2316</leafValues></_>
<_><internalNodes>0 -1 440 4.98288777e-04</internalNodes><leafValues>-0.1095 0.1883</leafValues></_>
<_><internalNodes>0 -1 441 -1.75790023e-03</internalNodes><leafValues>0.1926 -0.0756</leafValues></_>
<_><internalNodes>0 -1 442 1.36828981e-03</internalNodes><leafValues>-0.1093 0.2243</leafValues></_>
<_><internalNodes>0 -1 443 -1.08989008e-01</internalNodes><leafValues>-0.5317 0.0313</leafValues></_>
<_><internalNodes>0 -1 444 -7.82640092e-03</internalNodes><leafValues>-0.3721 0.0384</leafValues></_>
<_><internalNodes>0 -1 445 3.09719006e-04</internalNodes><leafValues>-0.1155 0.1412</leafValues></_>
<_><internalNodes>0 -1 446 -3.74972820e-03</internalNodes><leafValues>0.2073 -0.0804</leafValues></_>
<_><internalNodes>0 -1 447 6.57678619e-02</internalNodes><leafValues>0.0285 -0.5374</leafValues></_>
<_><internalNodes>0 -1 448 6.00821571e-04</internalNodes><leafValues>0.0438 -0.3555</leafValues></_>
<_><internalNodes>0 -1 449 -8.95714201e-03</internalNodes><leafValues>-0.5270 0.0278</leafValues></_>
<_><internalNodes>0 -1 450 -7.28266314e-04</internalNodes><leafValues>0.2347 -0.0678</leafValues></_>
<_><internalNodes>0 -1 451 7.89137185e-02</internalNodes><leafValues>0.0238 -0.6551</leafValues></_>
<_><internalNodes>0 -1 452 -8.67736340e-03</internalNodes><leafValues>-0.7885 0.0168</leafValues></_>
<_><internalNodes>0 -1 453 9.89190675e-03</internalNodes><leafValues>0.0269 -0.5666</leafValues></_>
<_><internalNodes>0 -1 454 2.50613503e-03</internalNodes><leafValues>-0.0889 0.1775</leafValues></_>
<_><internalNodes>0 -1 455 4.17686850e-02</internalNodes><leafValues>-0.1077 0.1368</leafValues></_>
<_><internalNodes>0 -1 456 -1.26833864e-03</internalNodes><leafValues>-0.4683 0.0368</leafValues></_>
<_><internalNodes>0 -1 457 -5.10413665e-04</internalNodes><leafValues>0.2263 -0.0772</leafValues></_>
<_><internalNodes>0 -1 458 2.85442173e-03</internalNodes><leafValues>-0.0800 0.1992</leafValues></_>
<_><internalNodes>0 -1 459 -5.08835725e-03</internalNodes><leafValues>0.3132 -0.0770</leafValues></_>
<_><internalNodes>0 -1 460 -2.12314978e-01</internalNodes><leafValues>-0.6486 0.0249</leafValues></_>
<_><internalNodes>0 -1 461 3.99698364e-03</internalNodes><leafValues>0.0205 -0.6018</leafValues></_>
<_><internalNodes>0 -1 462 -1.02757569e-03</internalNodes><leafValues>-0.4254 0.0292</leafValues></_>
<_><internalNodes>0 -1 463 6.74530491e-03</internalNodes><leafValues>-0.0628 0.2092</leafValues></_>
<_><internalNodes>0 -1 464 5.32979608e-01</internalNodes><leafValues>-0.0274 0.6194</leafValues></_>
<_><internalNodes>0 -1 465 4.80533540e-02</internalNodes><leafValues>0.0245 -0.7744</leafValues></_>
<_><internalNodes>0 -1 466 -6.40527084e-02</internalNodes><leafValues>-0.6067 0.0237</leafValues></_>
<_><internalNodes>0 -1 467 2.23990297e-03</internalNodes><leafValues>0.0266 -0.4620</leafValues></_>
<_><internalNodes>0 -1 468 7.25341495e-04</internalNodes><leafValues>0.0462 -0.2919</leafValues></_>
<_><internalNodes>0 -1 469 2.43423045e-01</internalNodes><leafValues>-0.0223 0.6213</leafValues></_>
<_><internalNodes>0 -1 470 -3.46234813e-03</internalNodes><leafValues>0.1760 -0.0769</leafValues></_>
<_><internalNodes>0 -1 471 1.90273114e-03</internalNodes><leafValues>-0.0890 0.1548</leafValues></_>
<_><internalNodes>0 -1 472 -6.84882980e-04</internalNodes><leafValues>0.1974 -0.0767</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>85</maxWeakCount><stageThreshold>-1.362050</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 473 7.73067474e-02</internalNodes><leafValues>-0.2375 0.3276</leafValues></_>
<_><internalNodes>0 -1 474 -6.16767108e-02</internalNodes><leafValues>0.2908 -0.1014</leafValues></_>
<_><internalNodes>0 -1 475 1.02928989e-02</internalNodes><leafValues>-0.0673 0.3152</leafValues></_>
<_><internalNodes>0 -1 476 1.34513266e-02</internalNodes><leafValues>-0.0636 0.3568</leafValues></_>
<_><internalNodes>0 -1 477 2.99187284e-03</internalNodes><leafValues>0.0507 -0.4249</leafValues></_>
<_><internalNodes>0 -1 478 -2.36323476e-03</internalNodes><leafValues>0.1877 -0.1075</leafValues></_>
<_><internalNodes>0 -1 479 2.78700516e-03</internalNodes><leafValues>-0.0881 0.2611</leafValues></_>
<_><internalNodes>0 -1 480 9.45896655e-03</internalNodes><leafValues>-0.0905 0.2149</leafValues></_>
<_><internalNodes>0 -1 481 3.39596808e-01</internalNodes><leafValues>-0.0767 0.2496</leafValues></_>
<_><internalNodes>0 -1 482 -1.27131690e-03</internalNodes><leafValues>-0.5102 0.0360</leafValues></_>
<_><internalNodes>0 -1 483 3.77978742e-01</internalNodes><leafValues>-0.0663 0.2702</leafValues></_>
<_><internalNodes>0 -1 484 -3.29174399e-02</internalNodes><leafValues>0.3514 -0.0855</leafValues></_>
<_><internalNodes>0 -1 485 -1.05428789e-03</internalNodes><leafValues>0.1942 -0.0893</leafValues></_>
<_><internalNodes>0 -1 486 4.26514540e-04</internalNodes><leafValues>-0.1027 0.1841</leafValues></_>
<_><internalNodes>0 -1 487 1.18592009e-03</internalNodes><leafValues>-0.1198 0.2728</leafValues></_>
<_><internalNodes>0 -1 488 -2.10480229e-03</internalNodes><leafValues>-0.4454 0.0419</leafValues></_>
<_><internalNodes>0 -1 489 -9.77843627e-03</internalNodes><leafValues>0.2322 -0.0738</leafValues></_>
<_><internalNodes>0 -1 490 -1.69295445e-03</internalNodes><leafValues>-0.4047 0.0432</leafValues></_>
<_><internalNodes>0 -1 491 1.11243594e-03</internalNodes><leafValues>-0.1093 0.1482</leafValues></_>
<_><internalNodes>0 -1 492 3.29294987e-03</internalNodes><leafValues>-0.1071 0.2256</leafValues></_>
<_><internalNodes>0 -1 493 3.60852387e-03</internalNodes><leafValues>0.0201 -0.8777</leafValues></_>
<_><internalNodes>0 -1 494 1.77945942e-03</internalNodes><leafValues>0.0261 -0.6186</leafValues></_>
<_><internalNodes>0 -1 495 2.02117488e-04</internalNodes><leafValues>-0.1294 0.1238</leafValues></_>
<_><internalNodes>0 -1 496 -3.91449593e-03</internalNodes><leafValues>0.1984 -0.0917</leafValues></_>
<_><internalNodes>0 -1 497 -1.42938346e-02</internalNodes><leafValues>0.2101 -0.0850</leafValues></_>
<_><internalNodes>0 -1 498 -3.81090865e-03</internalNodes><leafValues>0.2093 -0.0833</leafValues></_>
<_><internalNodes>0 -1 499 -2.75867172e-02</internalNodes><leafValues>-0.5460 0.0340</leafValues></_>
<_><internalNodes>0 -1 500 3.62225994e-03</internalNodes><leafValues>-0.0812 0.2250</leafValues></_>
<_><internalNodes>0 -1 501 -5.67960367e-03</internalNodes><leafValues>0.2326 -0.0711</leafValues></_>
<_><internalNodes>0 -1 502 1.63302012e-03</internalNodes><leafValues>-0.0661 0.2171</leafValues></_>
<_><internalNodes>0 -1 503 -4.77886992e-04</internalNodes><leafValues>-0.2787 0.0666</leafValues></_>
<_><internalNodes>0 -1 504 1.24823768e-02</internalNodes><leafValues>0.0311 -0.5537</leafValues></_>
<_><internalNodes>0 -1 505 5.15023526e-03</internalNodes><leafValues>0.0359 -0.3736</leafValues></_>
<_><internalNodes>0 -1 506 -3.37756611e-03</internalNodes><leafValues>-0.2843 0.0799</leafValues></_>
<_><internalNodes>0 -1 507 -4.49297018e-03</internalNodes><leafValues>0.2197 -0.0816</leafValues></_>
<_><internalNodes>0 -1 508 -2.03513540e-02</internalNodes><leafValues>-0.5229 0.0300</leafValues></_>
<_><internalNodes>0 -1 509 4.90287766e-02</internalNodes><leafValues>0.0298 -0.4744</leafValues></_>
<_><internalNodes>0 -1 510 -8.12823884e-04</internalNodes><leafValues>0.1788 -0.0805</leafValues></_>
<_><internalNodes>0 -1 511 1.48419943e-03</internalNodes><leafValues>-0.0626 0.2203</leafValues></_>
<_><internalNodes>0 -1 512 -1.20972330e-03</internalNodes><leafValues>-0.3929 0.0380</leafValues></_>
<_><internalNodes>0 -1 513 2.89637782e-03</internalNodes><leafValues>-0.1125 0.2473</leafValues></_>
<_><internalNodes>0 -1 514 -1.93399638e-02</internalNodes><leafValues>-0.4497 0.0440</leafValues></_>
<_><internalNodes>0 -1 515 -3.44923735e-02</internalNodes><leafValues>0.1542 -0.1104</leafValues></_>
<_><internalNodes>0 -1 516 -1.00383488e-03</internalNodes><leafValues>0.2267 -0.1012</leafValues></_>
<_><internalNodes>0 -1 517 -1.67136453e-03</internalNodes><leafValues>-0.5610 0.0277</leafValues></_>
<_><internalNodes>0 -1 518 -4.08778014e-03</internalNodes><leafValues>-0.5414 0.0254</leafValues></_>
<_><internalNodes>0 -1 519 9.63614322e-04</internalNodes><leafValues>-0.0804 0.1786</leafValues></_>
<_><internalNodes>0 -1 520 -1.09751513e-02</internalNodes><leafValues>-0.4045 0.0382</leafValues></_>
<_><internalNodes>0 -1 521 2.83988155e-02</internalNodes><leafValues>0.0347 -0.4357</leafValues></_>
<_><internalNodes>0 -1 522 2.50168890e-03</internalNodes><leafValues>-0.0820 0.2024</leafValues></_>
<_><internalNodes>0 -1 523 -4.02984675e-04</internalNodes><leafValues>0.1563 -0.0939</leafValues></_>
<_><internalNodes>0 -1 524 4.22575232e-03</internalNodes><leafValues>0.0251 -0.6449</leafValues></_>
<_><internalNodes>0 -1 525 3.57815996e-03</internalNodes><leafValues>0.0611 -0.2629</leafValues></_>
<_><internalNodes>0 -1 526 3.31577379e-04</internalNodes><leafValues>-0.0932 0.1705</leafValues></_>
<_><internalNodes>0 -1 527 3.76366265e-03</internalNodes><leafValues>0.0293 -0.4587</leafValues></_>
<_><internalNodes>0 -1 528 -2.88793631e-03</internalNodes><leafValues>-0.2692 0.0558</leafValues></_>
<_><internalNodes>0 -1 529 -6.07736548e-03</internalNodes><leafValues>-0.6733 0.0205</leafValues></_>
<_><internalNodes>0 -1 530 -3.78166558e-03</internalNodes><leafValues>0.2957 -0.0495</leafValues></_>
<_><internalNodes>0 -1 531 4.44678403e-03</internalNodes><leafValues>-0.0643 0.2316</leafValues></_>
<_><internalNodes>0 -1 532 8.02402385e-04</internalNodes><leafValues>0.0417 -0.3896</leafValues></_>
<_><internalNodes>0 -1 533 -1.46660255e-02</internalNodes><leafValues>-0.3943 0.0385</leafValues></_>
<_><internalNodes>0 -1 534 6.19933009e-04</internalNodes><leafValues>-0.0769 0.1923</leafValues></_>
<_><internalNodes>0 -1 535 1.32333543e-02</internalNodes><leafValues>0.0257 -0.5446</leafValues></_>
<_><internalNodes>0 -1 536 -7.64502585e-03</internalNodes><leafValues>0.1231 -0.1058</leafValues></_>
<_><internalNodes>0 -1 537 -5.57894353e-04</internalNodes><leafValues>0.1881 -0.0679</leafValues></_>
<_><internalNodes>0 -1 538 -1.71020746e-01</internalNodes><leafValues>-0.7343 0.0185</leafValues></_>
<_><internalNodes>0 -1 539 1.89548917e-03</internalNodes><leafValues>-0.0835 0.1810</leafValues></_>
<_><internalNodes>0 -1 540 -1.71132479e-03</internalNodes><leafValues>0.1843 -0.0706</leafValues></_>
<_><internalNodes>0 -1 541 -4.65486199e-04</internalNodes><leafValues>0.1539 -0.0930</leafValues></_>
<_><internalNodes>0 -1 542 5.95942140e-03</internalNodes><leafValues>-0.0757 0.1872</leafValues></_>
<_><internalNodes>0 -1 543 1.57263540e-02</internalNodes><leafValues>0.0331 -0.4471</leafValues></_>
<_><internalNodes>0 -1 544 3.78832687e-03</internalNodes><leafValues>0.0186 -0.6757</leafValues></_>
<_><internalNodes>0 -1 545 4.69070673e-02</internalNodes><leafValues>-0.0659 0.2140</leafValues></_>
<_><internalNodes>0 -1 546 2.79445350e-02</internalNodes><leafValues>0.0541 -0.2836</leafValues></_>
<_><internalNodes>0 -1 547 -2.22977530e-02</internalNodes><leafValues>-0.7363 0.0157</leafValues></_>
<_><internalNodes>0 -1 548 -5.51357120e-03</internalNodes><leafValues>0.1434 -0.0933</leafValues></_>
<_><internalNodes>0 -1 549 4.88985330e-04</internalNodes><leafValues>-0.0872 0.1706</leafValues></_>
<_><internalNodes>0 -1 550 -1.21497689e-03</internalNodes><leafValues>-0.4692 0.0253</leafValues></_>
<_><internalNodes>0 -1 551 -7.84503669e-03</internalNodes><leafValues>-0.8356 0.0119</leafValues></_>
<_><internalNodes>0 -1 552 2.42612250e-02</internalNodes><leafValues>0.0267 -0.4327</leafValues></_>
<_><internalNodes>0 -1 553 4.27289493e-03</internalNodes><leafValues>-0.0677 0.2006</leafValues></_>
<_><internalNodes>0 -1 554 3.14890966e-03</internalNodes><leafValues>-0.0761 0.1593</leafValues></_>
<_><internalNodes>0 -1 555 -9.86505672e-02</internalNodes><leafValues>-0.7530 0.0186</leafValues></_>
<_><internalNodes>0 -1 556 7.79433176e-04</internalNodes><leafValues>-0.0829 0.1629</leafValues></_>
<_><internalNodes>0 -1 557 -3.31861898e-04</internalNodes><leafValues>0.1624 -0.1116</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>92</maxWeakCount><stageThreshold>-1.459750</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 558 2.15739831e-02</internalNodes><leafValues>-0.2571 0.2486</leafValues></_>
<_><internalNodes>0 -1 559 5.71740121e-02</internalNodes><leafValues>-0.1290 0.3712</leafValues></_>
<_><internalNodes>0 -1 560 -1.16828382e-02</internalNodes><leafValues>0.1691 -0.1236</leafValues></_>
<_><internalNodes>0 -1 561 7.79874250e-03</internalNodes><leafValues>-0.0704 0.2604</leafValues></_>
<_><internalNodes>0 -1 562 -3.40604456e-04</internalNodes><leafValues>-0.2967 0.0715</leafValues></_>
<_><internalNodes>0 -1 563 8.72327760e-03</internalNodes><leafValues>-0.0648 0.2921</leafValues></_>
<_><internalNodes>0 -1 564 3.36492687e-01</internalNodes><leafValues>-0.0837 0.2951</leafValues></_>
<_><internalNodes>0 -1 565 -1.82660180e-03</internalNodes><leafValues>-0.7306 0.0281</leafValues></_>
<_><internalNodes>0 -1 566 5.79796731e-04</internalNodes><leafValues>-0.0995 0.1946</leafValues></_>
<_><internalNodes>0 -1 567 1.17853153e-02</internalNodes><leafValues>0.0333 -0.6066</leafValues></_>
<_><internalNodes>0 -1 568 1.48192570e-02</internalNodes><leafValues>-0.0873 0.2245</leafValues></_>
<_><internalNodes>0 -1 569 -3.52050643e-04</internalNodes><leafValues>0.1655 -0.1059</leafValues></_>
<_><internalNodes>0 -1 570 2.56855264e-02</internalNodes><leafValues>0.0475 -0.4182</leafValues></_>
<_><internalNodes>0 -1 571 -6.77209254e-03</internalNodes><leafValues>0.3867 -0.0451</leafValues></_>
<_><internalNodes>0 -1 572 -1.94809493e-03</internalNodes><leafValues>0.1893 -0.0843</leafValues></_>
<_><internalNodes>0 -1 573 -1.34748444e-01</internalNodes><leafValues>-0.6788 0.0220</leafValues></_>
<_><internalNodes>0 -1 574 2.30530441e-01</internalNodes><leafValues>-0.0630 0.2509</leafValues></_>
<_><internalNodes>0 -1 575 1.21017843e-02</internalNodes><leafValues>-0.1381 0.1320</leafValues></_>
<_><internalNodes>0 -1 576 -2.92314410e-01</internalNodes><leafValues>0.4765 -0.0436</leafValues></_>
<_><internalNodes>0 -1 577 2.38316245e-02</internalNodes><leafValues>0.0358 -0.4652</leafValues></_>
<_><internalNodes>0 -1 578 -3.67209874e-03</internalNodes><leafValues>0.2045 -0.0776</leafValues></_>
<_><internalNodes>0 -1 579 5.94411045e-03</internalNodes><leafValues>-0.0684 0.2209</leafValues></_>
<_><internalNodes>0 -1 580 -7.98452049e-02</internalNodes><leafValues>-0.5666 0.0269</leafValues></_>
<_><internalNodes>0 -1 581 1.38698332e-03</internalNodes><leafValues>-0.0917 0.1860</leafValues></_>
<_><internalNodes>0 -1 582 8.09403136e-04</internalNodes><leafValues>-0.1059 0.1598</leafValues></_>
<_><internalNodes>0 -1 583 -4.90142778e-02</internalNodes><leafValues>-0.3529 0.0459</leafValues></_>
<_><internalNodes>0 -1 584 2.20483821e-03</internalNodes><leafValues>-0.1120 0.1450</leafValues></_>
<_><internalNodes>0 -1 585 2.72684032e-03</internalNodes><leafValues>0.0224 -0.6380</leafValues></_>
<_><internalNodes>0 -1 586 4.42769472e-03</internalNodes><leafValues>0.0493 -0.3075</leafValues></_>
<_><internalNodes>0 -1 587 2.54722219e-03</internalNodes><leafValues>0.0304 -0.4334</leafValues></_>
<_><internalNodes>0 -1 588 -4.21485724e-03</internalNodes><leafValues>-0.5787 0.0238</leafValues></_>
<_><internalNodes>0 -1 589 -2.10483521e-02</internalNodes><leafValues>-0.6339 0.0204</leafValues></_>
<_><internalNodes>0 -1 590 -7.49364728e-04</internalNodes><leafValues>-0.4460 0.0304</leafValues></_>
<_><internalNodes>0 -1 591 1.60004254e-02</internalNodes><leafValues>0.0276 -0.4962</leafValues></_>
<_><internalNodes>0 -1 592 -5.36132045e-03</internalNodes><leafValues>0.2496 -0.0595</leafValues></_>
<_><internalNodes>0 -1 593 2.35150568e-03</internalNodes><leafValues>-0.0907 0.2004</leafValues></_>
<_><internalNodes>0 -1 594 1.43348007e-03</internalNodes><leafValues>-0.0479 0.2857</leafValues></_>
<_><internalNodes>0 -1 595 -1.26367044e-02</internalNodes><leafValues>-0.4457 0.0308</leafValues></_>
<_><internalNodes>0 -1 596 3.67889106e-02</internalNodes><leafValues>0.0338 -0.3814</leafValues></_>
<_><internalNodes>0 -1 597 4.06554900e-04</internalNodes><leafValues>-0.1083 0.1308</leafValues></_>
<_><internalNodes>0 -1 598 8.63520661e-04</internalNodes><leafValues>0.0348 -0.3955</leafValues></_>
<_><internalNodes>0 -1 599 -1.83195062e-03</internalNodes><leafValues>-0.3574 0.0336</leafValues></_>
<_><internalNodes>0 -1 600 9.77443755e-02</internalNodes><leafValues>-0.0293 0.4600</leafValues></_>
<_><internalNodes>0 -1 601 1.28032900e-02</internalNodes><leafValues>0.0534 -0.2701</leafValues></_>
<_><internalNodes>0 -1 602 7.59108458e-04</internalNodes><leafValues>0.0394 -0.3336</leafValues></_>
<_><internalNodes>0 -1 603 8.64439458e-03</internalNodes><leafValues>-0.0617 0.2064</leafValues></_>
<_><internalNodes>0 -1 604 6.67757122e-04</internalNodes><leafValues>0.0451 -0.2868</leafValues></_>
<_><internalNodes>0 -1 605 2.14209314e-04</internalNodes><leafValues>-0.1108 0.1208</leafValues></_>
<_><internalNodes>0 -1 606 1.42497569e-02</internalNodes><leafValues>0.0279 -0.4458</leafValues></_>
<_><internalNodes>0 -1 607 -7.61339068e-02</internalNodes><leafValues>-0.6197 0.0177</leafValues></_>
<_><internalNodes>0 -1 608 -2.71889591e-03</internalNodes><leafValues>-0.6466 0.0175</leafValues></_>
<_><internalNodes>0 -1 609 -9.78524834e-02</internalNodes><leafValues>-0.7942 0.0115</leafValues></_>
<_><internalNodes>0 -1 610 -1.09138153e-03</internalNodes><leafValues>0.1386 -0.1088</leafValues></_>
<_><internalNodes>0 -1 611 -9.86393541e-03</internalNodes><leafValues>0.1763 -0.0748</leafValues></_>
<_><internalNodes>0 -1 612 7.79429674e-02</internalNodes><leafValues>0.0226 -0.6056</leafValues></_>
<_><internalNodes>0 -1 613 -6.43059611e-03</internalNodes><leafValues>0.1660 -0.0767</leafValues></_>
<_><internalNodes>0 -1 614 -1.90302506e-02</internalNodes><leafValues>0.2625 -0.0598</leafValues></_>
<_><internalNodes>0 -1 615 -6.08303118e-03</internalNodes><leafValues>-0.3565 0.0329</leafValues></_>
<_><internalNodes>0 -1 616 6.24891836e-04</internalNodes><leafValues>-0.0824 0.1585</leafValues></_>
<_><internalNodes>0 -1 617 3.93247930e-03</internalNodes><leafValues>0.0195 -0.5904</leafValues></_>
<_><internalNodes>0 -1 618 -4.89585325e-02</internalNodes><leafValues>0.3206 -0.0526</leafValues></_>
<_><internalNodes>0 -1 619 2.50803027e-02</internalNodes><leafValues>0.0201 -0.7134</leafValues></_>
<_><internalNodes>0 -1 620 8.12868122e-03</internalNodes><leafValues>0.0146 -0.6025</leafValues></_>
<_><internalNodes>0 -1 621 -4.28681727e-04</internalNodes><leafValues>0.1456 -0.0796</leafValues></_>
<_><internalNodes>0 -1 622 2.34162621e-02</internalNodes><leafValues>0.0197 -0.6363</leafValues></_>
<_><internalNodes>0 -1 623 4.89987433e-04</internalNodes><leafValues>-0.1145 0.2076</leafValues></_>
<_><internalNodes>0 -1 624 1.01396680e-01</internalNodes><leafValues>0.0213 -0.5835</leafValues></_>
<_><internalNodes>0 -1 625 1.52603677e-03</internalNodes><leafValues>0.0338 -0.3334</leafValues></_>
<_><internalNodes>0 -1 626 1.70841347e-04</internalNodes><leafValues>-0.0730 0.1601</leafValues></_>
<_><internalNodes>0 -1 627 8.18139687e-03</internalNodes><leafValues>0.0492 -0.2464</leafValues></_>
<_><internalNodes>0 -1 628 4.73591313e-03</internalNodes><leafValues>-0.0565 0.2195</leafValues></_>
<_><internalNodes>0 -1 629 1.76448375e-03</internalNodes><leafValues>-0.1108 0.1016</leafValues></_>
<_><internalNodes>0 -1 630 7.85202719e-04</internalNodes><leafValues>-0.0783 0.1579</leafValues></_>
<_><internalNodes>0 -1 631 -1.49205506e-01</internalNodes><leafValues>-0.6778 0.0191</leafValues></_>
<_><internalNodes>0 -1 632 1.90209737e-03</internalNodes><leafValues>0.0184 -0.5218</leafValues></_>
<_><internalNodes>0 -1 633 -7.07793050e-04</internalNodes><leafValues>0.1795 -0.1006</leafValues></_>
<_><internalNodes>0 -1 634 2.54439563e-03</internalNodes><leafValues>0.0262 -0.4778</leafValues></_>
<_><internalNodes>0 -1 635 -1.46036595e-03</internalNodes><leafValues>0.1695 -0.1004</leafValues></_>
<_><internalNodes>0 -1 636 -1.74371991e-02</internalNodes><leafValues>-0.7389 0.0167</leafValues></_>
<_><internalNodes>0 -1 637 7.82683026e-04</internalNodes><leafValues>-0.0765 0.1726</leafValues></_>
<_><internalNodes>0 -1 638 1.75208300e-02</internalNodes><leafValues>-0.0378 0.2804</leafValues></_>
<_><internalNodes>0 -1 639 -1.50556155e-02</internalNodes><leafValues>-0.6325 0.0196</leafValues></_>
<_><internalNodes>0 -1 640 6.02612272e-03</internalNodes><leafValues>-0.0715 0.1893</leafValues></_>
<_><internalNodes>0 -1 641 4.83804822e-01</internalNodes><leafValues>-0.0311 0.3830</leafValues></_>
<_><internalNodes>0 -1 642 -4.73258495e-02</internalNodes><leafValues>-0.5184 0.0260</leafValues></_>
<_><internalNodes>0 -1 643 -1.24493748e-01</internalNodes><leafValues>-0.4683 0.0219</leafValues></_>
<_><internalNodes>0 -1 644 -1.23496447e-03</internalNodes><leafValues>0.2165 -0.0677</leafValues></_>
<_><internalNodes>0 -1 645 3.09507623e-02</internalNodes><leafValues>0.0275 -0.4943</leafValues></_>
<_><internalNodes>0 -1 646 -1.11156516e-03</internalNodes><leafValues>-0.2658 0.0407</leafValues></_>
<_><internalNodes>0 -1 647 -3.04638222e-03</internalNodes><leafValues>0.1621 -0.0696</leafValues></_>
<_><internalNodes>0 -1 648 -3.55152786e-03</internalNodes><leafValues>0.2200 -0.0564</leafValues></_>
<_><internalNodes>0 -1 649 -8.53728037e-04</internalNodes><leafValues>0.1492 -0.0665</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>99</maxWeakCount><stageThreshold>-1.225150</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 650 7.62242451e-03</internalNodes><leafValues>-0.2211 0.2275</leafValues></_>
<_><internalNodes>0 -1 651 5.78136891e-02</internalNodes><leafValues>-0.1422 0.1949</leafValues></_>
<_><internalNodes>0 -1 652 8.31070170e-03</internalNodes><leafValues>-0.0944 0.2206</leafValues></_>
<_><internalNodes>0 -1 653 1.09360665e-02</internalNodes><leafValues>-0.1078 0.2435</leafValues></_>
<_><internalNodes>0 -1 654 -6.45001531e-02</internalNodes><leafValues>0.4303 -0.0466</leafValues></_>
<_><internalNodes>0 -1 655 -1.38554070e-03</internalNodes><leafValues>-0.5129 0.0407</leafValues></_>
<_><internalNodes>0 -1 656 -2.56146118e-03</internalNodes><leafValues>0.1231 -0.1436</leafValues></_>
<_><internalNodes>0 -1 657 6.17791861e-02</internalNodes><leafValues>-0.0523 0.3369</leafValues></_>
<_><internalNodes>0 -1 658 4.07181829e-02</internalNodes><leafValues>-0.0841 0.2014</leafValues></_>
<_><internalNodes>0 -1 659 -6.02218658e-02</internalNodes><leafValues>0.1701 -0.1185</leafValues></_>
<_><internalNodes>0 -1 660 -6.63434342e-03</internalNodes><leafValues>0.2256 -0.0788</leafValues></_>
<_><internalNodes>0 -1 661 -2.80400068e-02</internalNodes><leafValues>0.3232 -0.0589</leafValues></_>
<_><internalNodes>0 -1 662 -5.36851212e-03</internalNodes><leafValues>0.1996 -0.0751</leafValues></_>
<_><internalNodes>0 -1 663 -2.29285471e-03</internalNodes><leafValues>0.1925 -0.0873</leafValues></_>
<_><internalNodes>0 -1 664 9.22977924e-04</internalNodes><leafValues>-0.1019 0.1607</leafValues></_>
<_><internalNodes>0 -1 665 4.83606709e-04</internalNodes><leafValues>0.0560 -0.2863</leafValues></_>
<_><internalNodes>0 -1 666 1.95972621e-03</internalNodes><leafValues>0.0763 -0.2316</leafValues></_>
<_><internalNodes>0 -1 667 -1.23381466e-02</internalNodes><leafValues>0.2508 -0.0570</leafValues></_>
<_><internalNodes>0 -1 668 1.55047700e-03</internalNodes><leafValues>-0.1249 0.2053</leafValues></_>
<_><internalNodes>0 -1 669 2.79758312e-03</internalNodes><leafValues>-0.1230 0.1360</leafValues></_>
<_><internalNodes>0 -1 670 4.62485477e-03</internalNodes><leafValues>-0.0781 0.2397</leafValues></_>
<_><internalNodes>0 -1 671 1.05625838e-01</internalNodes><leafValues>0.0379 -0.4360</leafValues></_>
<_><internalNodes>0 -1 672 4.39075947e-01</internalNodes><leafValues>-0.0600 0.2284</leafValues></_>
<_><internalNodes>0 -1 673 -2.16287933e-03</internalNodes><leafValues>-0.1847 0.0662</leafValues></_>
<_><internalNodes>0 -1 674 -1.53680304e-02</internalNodes><leafValues>-0.3544 0.0319</leafValues></_>
<_><internalNodes>0 -1 675 1.26281321e-01</internalNodes><leafValues>0.0302 -0.4111</leafValues></_>
<_><internalNodes>0 -1 676 1.80763751e-03</internalNodes><leafValues>0.0368 -0.4336</leafValues></_>
<_><internalNodes>0 -1 677 -1.43712357e-01</internalNodes><leafValues>-0.7464 0.0132</leafValues></_>
<_><internalNodes>0 -1 678 2.74025649e-03</internalNodes><leafValues>-0.0812 0.1635</leafValues></_>
<_><internalNodes>0 -1 679 -1.06834457e-03</internalNodes><leafValues>-0.3412 0.0426</leafValues></_>
<_><internalNodes>0 -1 680 -9.66424588e-04</internalNodes><leafValues>0.1767 -0.0848</leafValues></_>
<_><internalNodes>0 -1 681 1.07721612e-03</internalNodes><leafValues>-0.0908 0.2282</leafValues></_>
<_><internalNodes>0 -1 682 -8.99968203e-04</internalNodes><leafValues>-0.3731 0.0374</leafValues></_>
<_><internalNodes>0 -1 683 1.00028142e-03</internalNodes><leafValues>0.0323 -0.4005</leafValues></_>
<_><internalNodes>0 -1 684 -7.18285330e-04</internalNodes><leafValues>-0.2534 0.0478</leafValues></_>
<_><internalNodes>0 -1 685 2.81930342e-03</internalNodes><leafValues>-0.0925 0.1429</leafValues></_>
<_><internalNodes>0 -1 686 -7.07408041e-03</internalNodes><leafValues>0.1667 -0.0922</leafValues></_>
<_><internalNodes>0 -1 687 1.90952513e-03</internalNodes><leafValues>-0.0743 0.1538</leafValues></_>
<_><internalNodes>0 -1 688 -2.33519636e-03</internalNodes><leafValues>0.2137 -0.0727</leafValues></_>
<_><internalNodes>0 -1 689 1.19305053e-03</internalNodes><leafValues>0.0333 -0.4658</leafValues></_>
<_><internalNodes>0 -1 690 -9.14909877e-04</internalNodes><leafValues>0.1915 -0.1013</leafValues></_>
<_><internalNodes>0 -1 691 1.05105061e-03</internalNodes><leafValues>0.0360 -0.3901</leafValues></_>
<_><internalNodes>0 -1 692 -1.23214528e-01</internalNodes><leafValues>-0.6782 0.0184</leafValues></_>
<_><internalNodes>0 -1 693 1.21490331e-03</internalNodes><leafValues>-0.0642 0.2588</leafValues></_>
<_><internalNodes>0 -1 694 -5.51365782e-04</internalNodes><leafValues>0.1721 -0.0866</leafValues></_>
<_><internalNodes>0 -1 695 3.88071314e-03</internalNodes><leafValues>-0.0919 0.2241</leafValues></_>
<_><internalNodes>0 -1 696 -3.36716138e-03</internalNodes><leafValues>0.1670 -0.0770</leafValues></_>
<_><internalNodes>0 -1 697 -4.37955372e-04</internalNodes><leafValues>-0.2782 0.0545</leafValues></_>
<_><internalNodes>0 -1 698 8.73463321e-03</internalNodes><leafValues>0.0262 -0.4897</leafValues></_>
<_><internalNodes>0 -1 699 -4.80443202e-02</internalNodes><leafValues>-0.4784 0.0252</leafValues></_>
<_><internalNodes>0 -1 700 -2.48051295e-03</internalNodes><leafValues>-0.7230 0.0166</leafValues></_>
<_><internalNodes>0 -1 701 1.34179275e-03</internalNodes><leafValues>-0.0675 0.1834</leafValues></_>
<_><internalNodes>0 -1 702 -3.03312251e-03</internalNodes><leafValues>-0.6019 0.0205</leafValues></_>
<_><internalNodes>0 -1 703 2.33233087e-02</internalNodes><leafValues>0.0206 -0.5250</leafValues></_>
<_><internalNodes>0 -1 704 1.62686408e-03</internalNodes><leafValues>-0.0624 0.2136</leafValues></_>
<_><internalNodes>0 -1 705 1.81711838e-03</internalNodes><leafValues>-0.0832 0.1418</leafValues></_>
<_><internalNodes>0 -1 706 -5.02964109e-02</internalNodes><leafValues>0.5135 -0.0239</leafValues></_>
<_><internalNodes>0 -1 707 -3.80202755e-02</internalNodes><leafValues>-0.7941 0.0187</leafValues></_>
<_><internalNodes>0 -1 708 9.19318572e-03</internalNodes><leafValues>0.0215 -0.4239</leafValues></_>
<_><internalNodes>0 -1 709 1.99489325e-01</internalNodes><leafValues>-0.0295 0.4393</leafValues></_>
<_><internalNodes>0 -1 710 2.14175582e-02</internalNodes><leafValues>-0.0722 0.1615</leafValues></_>
<_><internalNodes>0 -1 711 4.40868363e-03</internalNodes><leafValues>-0.0544 0.2021</leafValues></_>
<_><internalNodes>0 -1 712 1.63676172e-01</internalNodes><leafValues>0.0233 -0.4922</leafValues></_>
<_><internalNodes>0 -1 713 -6.95505440e-02</internalNodes><leafValues>-0.7185 0.0142</leafValues></_>
<_><internalNodes>0 -1 714 1.62389129e-02</internalNodes><leafValues>0.0289 -0.3403</leafValues></_>
<_><internalNodes>0 -1 715 1.00385677e-03</internalNodes><leafValues>-0.0711 0.1538</leafValues></_>
<_><internalNodes>0 -1 716 1.71404518e-03</internalNodes><leafValues>-0.0930 0.1317</leafValues></_>
<_><internalNodes>0 -1 717 -1.62375998e-03</internalNodes><leafValues>0.1854 -0.0734</leafValues></_>
<_><internalNodes>0 -1 718 1.35864839e-01</internalNodes><leafValues>-0.0433 0.2747</leafValues></_>
<_><internalNodes>0 -1 719 9.45514813e-03</internalNodes><leafValues>-0.0910 0.1419</leafValues></_>
<_><internalNodes>0 -1 720 -7.93227460e-04</internalNodes><leafValues>0.1659 -0.0564</leafValues></_>
<_><internalNodes>0 -1 721 -1.69225316e-03</internalNodes><leafValues>0.2184 -0.0638</leafValues></_>
<_><internalNodes>0 -1 722 9.21911560e-04</internalNodes><leafValues>0.0367 -0.3034</leafValues></_>
<_><internalNodes>0 -1 723 -8.32970515e-02</internalNodes><leafValues>-0.3006 0.0386</leafValues></_>
<_><internalNodes>0 -1 724 3.49972956e-03</internalNodes><leafValues>0.0224 -0.4709</leafValues></_>
<_><internalNodes>0 -1 725 6.43401407e-04</internalNodes><leafValues>-0.0731 0.1341</leafValues></_>
<_><internalNodes>0 -1 726 8.16756021e-03</internalNodes><leafValues>0.0187 -0.6118</leafValues></_>
<_><internalNodes>0 -1 727 -2.72913948e-02</internalNodes><leafValues>0.1869 -0.0554</leafValues></_>
<_><internalNodes>0 -1 728 1.72979146e-01</internalNodes><leafValues>-0.0428 0.2168</leafValues></_>
<_><internalNodes>0 -1 729 6.15582988e-03</internalNodes><leafValues>0.0385 -0.2880</leafValues></_>
<_><internalNodes>0 -1 730 -3.03907879e-03</internalNodes><leafValues>0.1471 -0.0874</leafValues></_>
<_><internalNodes>0 -1 731 5.39517961e-04</internalNodes><leafValues>0.0493 -0.2764</leafValues></_>
<_><internalNodes>0 -1 732 -7.46009871e-04</internalNodes><leafValues>0.1572 -0.0845</leafValues></_>
<_><internalNodes>0 -1 733 -2.94165611e-02</internalNodes><leafValues>0.2109 -0.0532</leafValues></_>
<_><internalNodes>0 -1 734 -3.43784653e-02</internalNodes><leafValues>-0.7175 0.0165</leafValues></_>
<_><internalNodes>0 -1 735 4.55746800e-02</internalNodes><leafValues>-0.0910 0.1324</leafValues></_>
<_><internalNodes>0 -1 736 -1.94252767e-02</internalNodes><leafValues>0.4607 -0.0222</leafValues></_>
<_><internalNodes>0 -1 737 -5.79445157e-04</internalNodes><leafValues>0.1534 -0.0775</leafValues></_>
<_><internalNodes>0 -1 738 -1.31417261e-02</internalNodes><leafValues>-0.3120 0.0340</leafValues></_>
<_><internalNodes>0 -1 739 -2.05112249e-03</internalNodes><leafValues>0.1618 -0.0878</leafValues></_>
<_><internalNodes>0 -1 740 3.27653140e-02</internalNodes><leafValues>0.0360 -0.3673</leafValues></_>
<_><internalNodes>0 -1 741 -5.19956648e-03</internalNodes><leafValues>0.1566 -0.0843</leafValues></_>
<_><internalNodes>0 -1 742 1.96199745e-01</internalNodes><leafValues>-0.0332 0.3835</leafValues></_>
<_><internalNodes>0 -1 743 2.71101519e-02</internalNodes><leafValues>-0.0574 0.1824</leafValues></_>
<_><internalNodes>0 -1 744 -9.72460117e-03</internalNodes><leafValues>-0.3700 0.0252</leafValues></_>
<_><internalNodes>0 -1 745 2.76390463e-03</internalNodes><leafValues>-0.0657 0.1594</leafValues></_>
<_><internalNodes>0 -1 746 7.42669217e-04</internalNodes><leafValues>-0.0707 0.1414</leafValues></_>
<_><internalNodes>0 -1 747 2.14283867e-03</internalNodes><leafValues>0.0309 -0.3661</leafValues></_>
<_><internalNodes>0 -1 748 -3.80972773e-03</internalNodes><leafValues>0.2032 -0.0565</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>22 1 4 15 -1.</_><_>24 1 2 15 2.</_></rects></_>
<_><rects><_>0 2 4 14 -1.</_><_>2 2 2 14 2.</_></rects></_>
<_><rects><_>0 3 6 18 -1.</_><_>2 3 2 18 3.</_></rects></_>
<_><rects><_>4 4 16 14 -1.</_><_>4 11 16 7 2.</_></rects></_>
<_><rects><_>20 5 6 4 -1.</_><_>22 5 2 4 3.</_></rects></_>
<_><rects><_>0 9 6 6 -1.</_><_>3 9 3 6 2.</_></rects></_>
<_><rects><_>8 12 3 7 -1.</_><_>9 12 1 7 3.</_></rects></_>
<_><rects><_>8 11 2 8 -1.</_><_>9 11 1 8 2.</_></rects></_>
<_><rects><_>23 8 2 8 -1.</_><_>24 8 1 8 2.</_></rects></_>
<_><rects><_>17 7 9 14 -1.</_><_>20 7 3 14 3.</_></rects></_>
<_><rects><_>1 10 4 11 -1.</_><_>3 10 2 11 2.</_></rects></_>
<_><rects><_>23 2 2 15 -1.</_><_>24 2 1 15 2.</_></rects></_>
<_><rects><_>0 8 6 14 -1.</_><_>3 8 3 14 2.</_></rects></_>
<_><rects><_>5 11 13 2 -1.</_><_>5 12 13 1 2.</_></rects></_>
<_><rects><_>4 0 18 6 -1.</_><_>4 3 18 3 2.</_></rects></_>
<_><rects><_>11 5 3 4 -1.</_><_>12 5 1 4 3.</_></rects></_>
<_><rects><_>2 3 21 2 -1.</_><_>2 4 21 1 2.</_></rects></_>
<_><rects><_>11 5 3 4 -1.</_><_>12 5 1 4 3.</_></rects></_>
<_><rects><_>1 13 3 6 -1.</_><_>2 13 1 6 3.</_></rects></_>
<_><rects><_>1 4 3 16 -1.</_><_>2 4 1 16 3.</_></rects></_>
<_><rects><_>8 14 7 6 -1.</_><_>8 16 7 2 3.</_></rects></_>
<_><rects><_>8 14 9 6 -1.</_><_>8 16 9 2 3.</_></rects></_>
<_><rects><_>1 1 23 6 -1.</_><_>1 3 23 2 3.</_></rects></_>
<_><rects><_>0 3 9 7 -1.</_><_>3 3 3 7 3.</_></rects></_>
<_><rects><_>22 0 4 13 -1.</_><_>24 0 2 13 2.</_></rects></_>
<_><rects><_>9 12 3 5 -1.</_><_>10 12 1 5 3.</_></rects></_>
<_><rects><_>2 17 15 2 -1.</_><_>2 18 15 1 2.</_></rects></_>
<_><rects><_>8 12 3 2 -1.</_><_>9 12 1 2 3.</_></rects></_>
<_><rects><_>20 6 6 15 -1.</_><_>22 6 2 15 3.</_></rects></_>
<_><rects><_>7 17 14 3 -1.</_><_>7 18 14 1 3.</_></rects></_>
<_><rects><_>22 11 4 8 -1.</_><_>24 11 2 8 2.</_></rects></_>
<_><rects><_>0 1 9 12 -1.</_><_>3 5 3 4 9.</_></rects></_>
<_><rects><_>8 12 3 2 -1.</_><_>9 12 1 2 3.</_></rects></_>
<_><rects><_>0 0 12 21 -1.</_><_>4 7 4 7 9.</_></rects></_>
<_><rects><_>9 12 3 5 -1.</_><_>10 12 1 5 3.</_></rects></_>
<_><rects><_>18 1 3 1 -1.</_><_>19 1 1 1 3.</_></rects></_>
<_><rects><_>1 5 4 12 -1.</_><_>3 5 2 12 2.</_></rects></_>
<_><rects><_>9 11 8 2 -1.</_><_>9 12 8 1 2.</_></rects></_>
<_><rects><_>0 9 26 5 -1.</_><_>13 9 13 5 2.</_></rects></_>
<_><rects><_>13 8 3 1 -1.</_><_>14 8 1 1 3.</_></rects></_>
<_><rects><_>7 1 11 6 -1.</_><_>7 4 11 3 2.</_></rects></_>
<_><rects><_>13 8 3 1 -1.</_><_>14 8 1 1 3.</_></rects></_>
<_><rects><_>2 18 17 2 -1.</_><_>2 19 17 1 2.</_></rects></_>
<_><rects><_>5 0 3 3 -1.</_><_>6 0 1 3 3.</_></rects></_>
<_><rects><_>7 1 11 6 -1.</_><_>7 4 11 3 2.</_></rects></_>
<_><rects><_>0 3 6 15 -1.</_><_>3 3 3 15 2.</_></rects></_>
<_><rects><_>17 8 9 3 -1.</_><_>20 8 3 3 3.</_></rects></_>
<_><rects><_>0 6 4 5 -1.</_><_>2 6 2 5 2.</_></rects></_>
<_><rects><_>9 9 6 3 -1.</_><_>9 10 6 1 3.</_></rects></_>
<_><rects><_>0 6 6 13 -1.</_><_>2 6 2 13 3.</_></rects></_>
<_><rects><_>8 10 4 2 -1.</_><_>8 11 4 1 2.</_></rects></_>
<_><rects><_>1 16 22 4 -1.</_><_>1 18 22 2 2.</_></rects></_>
<_><rects><_>22 10 4 5 -1.</_><_>24 10 2 5 2.</_></rects></_>
<_><rects><_>22 7 4 15 -1.</_><_>24 7 2 15 2.</_></rects></_>
<_><rects><_>16 12 2 4 -1.</_><_>17 12 1 4 2.</_></rects></_>
<_><rects><_>10 3 7 3 -1.</_><_>10 4 7 1 3.</_></rects></_>
<_><rects><_>2 3 19 2 -1.</_><_>2 4 19 1 2.</_></rects></_>
<_><rects><_>1 0 25 10 -1.</_><_>1 5 25 5 2.</_></rects></_>
<_><rects><_>16 13 3 4 -1.</_><_>17 13 1 4 3.</_></rects></_>
<_><rects><_>1 16 22 4 -1.</_><_>1 18 22 2 2.</_></rects></_>
<_><rects><_>16 19 3 1 -1.</_><_>17 19 1 1 3.</_></rects></_>
<_><rects><_>0 13 25 2 -1.</_><_>0 14 25 1 2.</_></rects></_>
<_><rects><_>10 15 3 1 -1.</_><_>11 15 1 1 3.</_></rects></_>
<_><rects><_>3 7 1 2 -1.</_><_>3 8 1 1 2.</_></rects></_>
<_><rects><_>11 7 2 2 -1.</_><_>12 7 1 2 2.</_></rects></_>
<_><rects><_>23 9 2 3 -1.</_><_>23 10 2 1 3.</_></rects></_>
<_><rects><_>10 4 3 6 -1.</_><_>11 4 1 6 3.</_></rects></_>
<_><rects><_>16 19 3 1 -1.</_><_>17 19 1 1 3.</_></rects></_>
<_><rects><_>10 14 2 4 -1.</_><_>11 14 1 4 2.</_></rects></_>
<_><rects><_>15 9 9 10 -1.</_><_>18 9 3 10 3.</_></rects></_>
<_><rects><_>18 8 6 2 -1.</_><_>18 9 6 1 2.</_></rects></_>
<_><rects><_>12 11 3 5 -1.</_><_>13 11 1 5 3.</_></rects></_>
<_><rects><_>0 1 4 19 -1.</_><_>2 1 2 19 2.</_></rects></_>
<_><rects><_>12 11 3 5 -1.</_><_>13 11 1 5 3.</_></rects></_>
<_><rects><_>1 9 6 3 -1.</_><_>3 9 2 3 3.</_></rects></_>
<_><rects><_>17 0 9 21 -1.</_><_>20 7 3 7 9.</_></rects></_>
<_><rects><_>5 9 10 3 -1.</_><_>5 10 10 1 3.</_></rects></_>
<_><rects><_>2 15 14 6 -1.</_><_>2 17 14 2 3.</_></rects></_>
<_><rects><_>8 16 15 3 -1.</_><_>8 17 15 1 3.</_></rects></_>
<_><rects><_>1 4 3 14 -1.</_><_>2 4 1 14 3.</_></rects></_>
<_><rects><_>17 17 6 3 -1.</_><_>17 18 6 1 3.</_></rects></_>
<_><rects><_>0 3 6 17 -1.</_><_>2 3 2 17 3.</_></rects></_>
<_><rects><_>7 10 10 3 -1.</_><_>7 11 10 1 3.</_></rects></_>
<_><rects><_>12 16 4 3 -1.</_><_>12 17 4 1 3.</_></rects></_>
<_><rects><_>2 7 3 6 -1.</_><_>2 9 3 2 3.</_></rects></_>
<_><rects><_>23 11 2 3 -1.</_><_>23 12 2 1 3.</_></rects></_>
<_><rects><_>6 1 16 6 -1.</_><_>6 3 16 2 3.</_></rects></_>
<_><rects><_>13 13 3 1 -1.</_><_>14 13 1 1 3.</_></rects></_>
<_><rects><_>0 1 24 4 -1.</_><_>0 3 24 2 2.</_></rects></_>
<_><rects><_>17 2 9 15 -1.</_><_>20 7 3 5 9.</_></rects></_>
<_><rects><_>14 13 2 1 -1.</_><_>15 13 1 1 2.</_></rects></_>
<_><rects><_>0 7 12 7 -1.</_><_>4 7 4 7 3.</_></rects></_>
<_><rects><_>8 4 10 17 -1.</_><_>13 4 5 17 2.</_></rects></_>
<_><rects><_>22 7 3 13 -1.</_><_>23 7 1 13 3.</_></rects></_>
<_><rects><_>23 11 2 3 -1.</_><_>23 12 2 1 3.</_></rects></_>
<_><rects><_>16 17 3 2 -1.</_><_>16 18 3 1 2.</_></rects></_>
<_><rects><_>3 13 14 8 -1.</_><_>3 17 14 4 2.</_></rects></_>
<_><rects><_>14 12 3 3 -1.</_><_>15 12 1 3 3.</_></rects></_>
<_><rects><_>13 1 3 2 -1.</_><_>14 1 1 2 3.</_></rects></_>
<_><rects><_>2 6 24 4 -1.</_><_>2 8 24 2 2.</_></rects></_>
<_><rects><_>8 4 8 18 -1.</_><_>12 4 4 18 2.</_></rects></_>
<_><rects><_>22 7 3 13 -1.</_><_>23 7 1 13 3.</_></rects></_>
<_><rects><_>11 7 3 3 -1.</_><_>12 8 1 1 9.</_></rects></_>
<_><rects><_>10 7 3 1 -1.</_><_>11 7 1 1 3.</_></rects></_>
<_><rects><_>7 0 3 6 -1.</_><_>7 2 3 2 3.</_></rects></_>
<_><rects><_>5 19 3 3 -1.</_><_>6 19 1 3 3.</_></rects></_>
<_><rects><_>11 7 3 3 -1.</_><_>12 7 1 3 3.</_></rects></_>
<_><rects><_>16 0 3 4 -1.</_><_>17 0 1 4 3.</_></rects></_>
<_><rects><_>8 10 9 3 -1.</_><_>11 10 3 3 3.</_></rects></_>
<_><rects><_>2 21 3 1 -1.</_><_>3 21 1 1 3.</_></rects></_>
<_><rects><_>17 3 9 19 -1.</_><_>20 3 3 19 3.</_></rects></_>
<_><rects><_>0 7 4 5 -1.</_><_>2 7 2 5 2.</_></rects></_>
<_><rects><_>16 7 2 1 -1.</_><_>17 7 1 1 2.</_></rects></_>
<_><rects><_>1 0 22 8 -1.</_><_>1 4 22 4 2.</_></rects></_>
<_><rects><_>9 8 8 6 -1.</_><_>9 10 8 2 3.</_></rects></_>
<_><rects><_>0 8 4 14 -1.</_><_>2 8 2 14 2.</_></rects></_>
<_><rects><_>9 1 8 6 -1.</_><_>9 3 8 2 3.</_></rects></_>
<_><rects><_>8 16 12 3 -1.</_><_>8 17 12 1 3.</_></rects></_>
<_><rects><_>8 16 12 3 -1.</_><_>8 17 12 1 3.</_></rects></_>
<_><rects><_>2 9 1 2 -1.</_><_>2 10 1 1 2.</_></rects></_>
<_><rects><_>22 6 2 10 -1.</_><_>23 6 1 10 2.</_></rects></_>
<_><rects><_>2 8 1 3 -1.</_><_>2 9 1 1 3.</_></rects></_>
<_><rects><_>4 14 2 8 -1.</_><_>4 18 2 4 2.</_></rects></_>
<_><rects><_>15 13 3 1 -1.</_><_>16 13 1 1 3.</_></rects></_>
<_><rects><_>23 0 3 1 -1.</_><_>24 0 1 1 3.</_></rects></_>
<_><rects><_>14 12 3 2 -1.</_><_>15 12 1 2 3.</_></rects></_>
<_><rects><_>8 13 3 3 -1.</_><_>9 13 1 3 3.</_></rects></_>
<_><rects><_>8 13 3 3 -1.</_><_>9 13 1 3 3.</_></rects></_>
<_><rects><_>2 6 5 3 -1.</_><_>2 7 5 1 3.</_></rects></_>
<_><rects><_>9 2 11 3 -1.</_><_>9 3 11 1 3.</_></rects></_>
<_><rects><_>10 18 3 4 -1.</_><_>11 18 1 4 3.</_></rects></_>
<_><rects><_>12 3 2 3 -1.</_><_>12 4 2 1 3.</_></rects></_>
<_><rects><_>18 1 3 1 -1.</_><_>19 1 1 1 3.</_></rects></_>
<_><rects><_>21 8 3 8 -1.</_><_>22 8 1 8 3.</_></rects></_>
<_><rects><_>10 20 3 1 -1.</_><_>11 20 1 1 3.</_></rects></_>
<_><rects><_>14 12 3 2 -1.</_><_>15 12 1 2 3.</_></rects></_>
<_><rects><_>0 0 9 21 -1.</_><_>3 7 3 7 9.</_></rects></_>
<_><rects><_>1 7 4 8 -1.</_><_>3 7 2 8 2.</_></rects></_>
<_><rects><_>8 11 12 1 -1.</_><_>12 11 4 1 3.</_></rects></_>
<_><rects><_>17 8 1 6 -1.</_><_>17 11 1 3 2.</_></rects></_>
<_><rects><_>5 2 19 2 -1.</_><_>5 3 19 1 2.</_></rects></_>
<_><rects><_>22 11 2 6 -1.</_><_>22 14 2 3 2.</_></rects></_>
<_><rects><_>14 4 12 18 -1.</_><_>18 10 4 6 9.</_></rects></_>
<_><rects><_>15 14 3 3 -1.</_><_>16 14 1 3 3.</_></rects></_>
<_><rects><_>17 16 1 2 -1.</_><_>17 17 1 1 2.</_></rects></_>
<_><rects><_>15 14 3 3 -1.</_><_>16 14 1 3 3.</_></rects></_>
<_><rects><_>13 10 9 1 -1.</_><_>16 10 3 1 3.</_></rects></_>
<_><rects><_>10 13 2 1 -1.</_><_>11 13 1 1 2.</_></rects></_>
<_><rects><_>7 2 6 1 -1.</_><_>9 2 2 1 3.</_></rects></_>
<_><rects><_>15 13 3 1 -1.</_><_>16 13 1 1 3.</_></rects></_>
<_><rects><_>23 15 2 3 -1.</_><_>23 16 2 1 3.</_></rects></_>
<_><rects><_>0 6 26 3 -1.</_><_>0 7 26 1 3.</_></rects></_>
<_><rects><_>15 20 6 1 -1.</_><_>17 20 2 1 3.</_></rects></_>
<_><rects><_>1 2 4 14 -1.</_><_>3 2 2 14 2.</_></rects></_>
<_><rects><_>22 7 4 10 -1.</_><_>24 7 2 10 2.</_></rects></_>
<_><rects><_>9 9 9 2 -1.</_><_>9 10 9 1 2.</_></rects></_>
<_><rects><_>23 9 1 3 -1.</_><_>23 10 1 1 3.</_></rects></_>
<_><rects><_>10 3 10 3 -1.</_><_>10 4 10 1 3.</_></rects></_>
<_><rects><_>6 3 14 3 -1.</_><_>6 4 14 1 3.</_></rects></_>
<_><rects><_>23 9 1 3 -1.</_><_>23 10 1 1 3.</_></rects></_>
<_><rects><_>17 21 9 1 -1.</_><_>20 21 3 1 3.</_></rects></_>
<_><rects><_>14 9 1 3 -1.</_><_>14 10 1 1 3.</_></rects></_>
<_><rects><_>11 8 3 1 -1.</_><_>12 8 1 1 3.</_></rects></_>
<_><rects><_>14 10 2 2 -1.</_><_>14 11 2 1 2.</_></rects></_>
<_><rects><_>9 11 10 2 -1.</_><_>9 12 10 1 2.</_></rects></_>
<_><rects><_>12 8 2 1 -1.</_><_>13 8 1 1 2.</_></rects></_>
<_><rects><_>2 10 1 4 -1.</_><_>2 12 1 2 2.</_></rects></_>
<_><rects><_>3 17 10 4 -1.</_><_>3 19 10 2 2.</_></rects></_>
<_><rects><_>3 15 21 6 -1.</_><_>3 17 21 2 3.</_></rects></_>
<_><rects><_>11 16 3 2 -1.</_><_>11 17 3 1 2.</_></rects></_>
<_><rects><_>2 12 23 4 -1.</_><_>2 14 23 2 2.</_></rects></_>
<_><rects><_>14 0 12 21 -1.</_><_>18 7 4 7 9.</_></rects></_>
<_><rects><_>20 1 6 14 -1.</_><_>23 1 3 14 2.</_></rects></_>
<_><rects><_>6 11 10 2 -1.</_><_>6 12 10 1 2.</_></rects></_>
<_><rects><_>8 8 10 6 -1.</_><_>13 8 5 6 2.</_></rects></_>
<_><rects><_>24 15 1 3 -1.</_><_>24 16 1 1 3.</_></rects></_>
<_><rects><_>1 0 3 22 -1.</_><_>2 0 1 22 3.</_></rects></_>
<_><rects><_>23 0 3 1 -1.</_><_>24 0 1 1 3.</_></rects></_>
<_><rects><_>12 14 3 1 -1.</_><_>13 14 1 1 3.</_></rects></_>
<_><rects><_>9 13 3 2 -1.</_><_>10 13 1 2 3.</_></rects></_>
<_><rects><_>11 12 3 4 -1.</_><_>12 12 1 4 3.</_></rects></_>
<_><rects><_>10 13 2 2 -1.</_><_>11 13 1 2 2.</_></rects></_>
<_><rects><_>11 13 3 1 -1.</_><_>12 13 1 1 3.</_></rects></_>
<_><rects><_>20 0 3 1 -1.</_><_>21 0 1 1 3.</_></rects></_>
<_><rects><_>4 0 3 14 -1.</_><_>4 7 3 7 2.</_></rects></_>
<_><rects><_>8 6 9 15 -1.</_><_>11 11 3 5 9.</_></rects></_>
<_><rects><_>12 13 3 3 -1.</_><_>13 13 1 3 3.</_></rects></_>
<_><rects><_>5 16 10 3 -1.</_><_>5 17 10 1 3.</_></rects></_>
<_><rects><_>3 9 1 2 -1.</_><_>3 10 1 1 2.</_></rects></_>
<_><rects><_>9 17 9 2 -1.</_><_>9 18 9 1 2.</_></rects></_>
<_><rects><_>4 1 8 4 -1.</_><_>4 3 8 2 2.</_></rects></_>
<_><rects><_>23 14 1 3 -1.</_><_>23 15 1 1 3.</_></rects></_>
<_><rects><_>11 5 9 12 -1.</_><_>14 9 3 4 9.</_></rects></_>
<_><rects><_>14 10 2 2 -1.</_><_>14 11 2 1 2.</_></rects></_>
<_><rects><_>4 21 3 1 -1.</_><_>5 21 1 1 3.</_></rects></_>
<_><rects><_>17 2 3 1 -1.</_><_>18 2 1 1 3.</_></rects></_>
<_><rects><_>0 9 3 3 -1.</_><_>1 10 1 1 9.</_></rects></_>
<_><rects><_>21 10 4 2 -1.</_><_>23 10 2 2 2.</_></rects></_>
<_><rects><_>8 10 2 2 -1.</_><_>8 11 2 1 2.</_></rects></_>
<_><rects><_>4 2 16 20 -1.</_><_>4 12 16 10 2.</_></rects></_>
<_><rects><_>6 4 18 2 -1.</_><_>6 5 18 1 2.</_></rects></_>
<_><rects><_>12 4 3 5 -1.</_><_>13 4 1 5 3.</_></rects></_>
<_><rects><_>12 4 3 5 -1.</_><_>13 4 1 5 3.</_></rects></_>
<_><rects><_>0 1 12 21 -1.</_><_>4 8 4 7 9.</_></rects></_>
<_><rects><_>22 0 4 20 -1.</_><_>24 0 2 20 2.</_></rects></_>
<_><rects><_>4 11 15 2 -1.</_><_>4 12 15 1 2.</_></rects></_>
<_><rects><_>6 10 12 2 -1.</_><_>10 10 4 2 3.</_></rects></_>
<_><rects><_>22 2 3 14 -1.</_><_>23 2 1 14 3.</_></rects></_>
<_><rects><_>6 10 13 3 -1.</_><_>6 11 13 1 3.</_></rects></_>
<_><rects><_>2 6 21 6 -1.</_><_>9 8 7 2 9.</_></rects></_>
<_><rects><_>9 11 9 1 -1.</_><_>12 11 3 1 3.</_></rects></_>
<_><rects><_>19 0 6 21 -1.</_><_>21 7 2 7 9.</_></rects></_>
<_><rects><_>1 5 2 14 -1.</_><_>2 5 1 14 2.</_></rects></_>
<_><rects><_>2 7 22 10 -1.</_><_>13 7 11 10 2.</_></rects></_>
<_><rects><_>8 5 3 4 -1.</_><_>9 5 1 4 3.</_></rects></_>
<_><rects><_>15 6 3 3 -1.</_><_>16 6 1 3 3.</_></rects></_>
<_><rects><_>1 5 2 14 -1.</_><_>2 5 1 14 2.</_></rects></_>
<_><rects><_>9 11 9 1 -1.</_><_>12 11 3 1 3.</_></rects></_>
<_><rects><_>8 5 3 4 -1.</_><_>9 5 1 4 3.</_></rects></_>
<_><rects><_>15 1 3 2 -1.</_><_>16 1 1 2 3.</_></rects></_>
<_><rects><_>15 7 3 2 -1.</_><_>16 7 1 2 3.</_></rects></_>
<_><rects><_>15 1 3 2 -1.</_><_>16 1 1 2 3.</_></rects></_>
<_><rects><_>21 1 1 6 -1.</_><_>21 4 1 3 2.</_></rects></_>
<_><rects><_>14 5 2 2 -1.</_><_>15 5 1 2 2.</_></rects></_>
<_><rects><_>6 0 9 21 -1.</_><_>9 0 3 21 3.</_></rects></_>
<_><rects><_>7 18 3 4 -1.</_><_>8 18 1 4 3.</_></rects></_>
<_><rects><_>1 9 4 2 -1.</_><_>1 10 4 1 2.</_></rects></_>
<_><rects><_>1 6 25 2 -1.</_><_>1 7 25 1 2.</_></rects></_>
<_><rects><_>4 4 10 10 -1.</_><_>9 4 5 10 2.</_></rects></_>
<_><rects><_>1 12 25 4 -1.</_><_>1 14 25 2 2.</_></rects></_>
<_><rects><_>7 18 3 4 -1.</_><_>8 18 1 4 3.</_></rects></_>
<_><rects><_>9 9 2 3 -1.</_><_>9 10 2 1 3.</_></rects></_>
<_><rects><_>22 10 4 3 -1.</_><_>22 11 4 1 3.</_></rects></_>
<_><rects><_>11 16 3 2 -1.</_><_>11 17 3 1 2.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>9 8 3 2 -1.</_><_>10 8 1 2 3.</_></rects></_>
<_><rects><_>9 4 1 2 -1.</_><_>9 5 1 1 2.</_></rects></_>
<_><rects><_>14 16 3 3 -1.</_><_>14 17 3 1 3.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>7 3 5 2 -1.</_><_>7 4 5 1 2.</_></rects></_>
<_><rects><_>7 3 5 2 -1.</_><_>7 4 5 1 2.</_></rects></_>
<_><rects><_>9 9 2 3 -1.</_><_>9 10 2 1 3.</_></rects></_>
<_><rects><_>16 10 4 2 -1.</_><_>18 10 2 2 2.</_></rects></_>
<_><rects><_>0 7 6 2 -1.</_><_>3 7 3 2 2.</_></rects></_>
<_><rects><_>9 4 4 14 -1.</_><_>9 11 4 7 2.</_></rects></_>
<_><rects><_>9 8 3 2 -1.</_><_>10 8 1 2 3.</_></rects></_>
<_><rects><_>0 3 8 14 -1.</_><_>4 3 4 14 2.</_></rects></_>
<_><rects><_>15 10 6 3 -1.</_><_>15 11 6 1 3.</_></rects></_>
<_><rects><_>5 17 9 2 -1.</_><_>5 18 9 1 2.</_></rects></_>
<_><rects><_>2 5 24 12 -1.</_><_>10 5 8 12 3.</_></rects></_>
<_><rects><_>0 13 15 3 -1.</_><_>0 14 15 1 3.</_></rects></_>
<_><rects><_>14 17 3 2 -1.</_><_>14 18 3 1 2.</_></rects></_>
<_><rects><_>0 3 1 3 -1.</_><_>0 4 1 1 3.</_></rects></_>
<_><rects><_>21 11 3 9 -1.</_><_>22 11 1 9 3.</_></rects></_>
<_><rects><_>6 10 12 2 -1.</_><_>10 10 4 2 3.</_></rects></_>
<_><rects><_>12 2 4 19 -1.</_><_>14 2 2 19 2.</_></rects></_>
<_><rects><_>22 9 3 3 -1.</_><_>23 9 1 3 3.</_></rects></_>
<_><rects><_>0 4 3 3 -1.</_><_>1 5 1 1 9.</_></rects></_>
<_><rects><_>1 1 4 1 -1.</_><_>3 1 2 1 2.</_></rects></_>
<_><rects><_>22 5 2 9 -1.</_><_>22 8 2 3 3.</_></rects></_>
<_><rects><_>0 3 6 10 -1.</_><_>3 3 3 10 2.</_></rects></_>
<_><rects><_>20 13 6 4 -1.</_><_>23 13 3 4 2.</_></rects></_>
<_><rects><_>0 3 6 10 -1.</_><_>3 3 3 10 2.</_></rects></_>
<_><rects><_>14 9 1 2 -1.</_><_>14 10 1 1 2.</_></rects></_>
<_><rects><_>5 11 8 2 -1.</_><_>5 12 8 1 2.</_></rects></_>
<_><rects><_>9 2 9 2 -1.</_><_>9 3 9 1 2.</_></rects></_>
<_><rects><_>14 3 8 3 -1.</_><_>14 4 8 1 3.</_></rects></_>
<_><rects><_>13 6 2 3 -1.</_><_>14 6 1 3 2.</_></rects></_>
<_><rects><_>9 10 9 3 -1.</_><_>9 11 9 1 3.</_></rects></_>
<_><rects><_>14 3 8 3 -1.</_><_>14 4 8 1 3.</_></rects></_>
<_><rects><_>9 10 4 2 -1.</_><_>9 11 4 1 2.</_></rects></_>
<_><rects><_>19 19 3 3 -1.</_><_>20 19 1 3 3.</_></rects></_>
<_><rects><_>17 9 9 1 -1.</_><_>20 9 3 1 3.</_></rects></_>
<_><rects><_>20 13 6 4 -1.</_><_>23 13 3 4 2.</_></rects></_>
<_><rects><_>2 7 3 15 -1.</_><_>3 12 1 5 9.</_></rects></_>
<_><rects><_>13 6 2 3 -1.</_><_>14 6 1 3 2.</_></rects></_>
<_><rects><_>19 19 3 3 -1.</_><_>20 19 1 3 3.</_></rects></_>
<_><rects><_>20 10 2 1 -1.</_><_>21 10 1 1 2.</_></rects></_>
<_><rects><_>11 15 3 1 -1.</_><_>12 15 1 1 3.</_></rects></_>
<_><rects><_>11 11 3 6 -1.</_><_>12 11 1 6 3.</_></rects></_>
<_><rects><_>19 9 3 3 -1.</_><_>20 10 1 1 9.</_></rects></_>
<_><rects><_>9 10 15 2 -1.</_><_>14 10 5 2 3.</_></rects></_>
<_><rects><_>5 6 13 4 -1.</_><_>5 8 13 2 2.</_></rects></_>
<_><rects><_>19 1 6 21 -1.</_><_>21 8 2 7 9.</_></rects></_>
<_><rects><_>12 17 8 2 -1.</_><_>12 18 8 1 2.</_></rects></_>
<_><rects><_>13 13 3 2 -1.</_><_>14 13 1 2 3.</_></rects></_>
<_><rects><_>13 13 3 2 -1.</_><_>14 13 1 2 3.</_></rects></_>
<_><rects><_>1 17 25 2 -1.</_><_>1 18 25 1 2.</_></rects></_>
<_><rects><_>11 9 2 3 -1.</_><_>11 10 2 1 3.</_></rects></_>
<_><rects><_>14 9 1 2 -1.</_><_>14 10 1 1 2.</_></rects></_>
<_><rects><_>9 11 6 1 -1.</_><_>11 11 2 1 3.</_></rects></_>
<_><rects><_>12 12 2 2 -1.</_><_>13 12 1 2 2.</_></rects></_>
<_><rects><_>2 8 3 3 -1.</_><_>2 9 3 1 3.</_></rects></_>
<_><rects><_>23 10 3 3 -1.</_><_>23 11 3 1 3.</_></rects></_>
<_><rects><_>19 15 4 6 -1.</_><_>19 17 4 2 3.</_></rects></_>
<_><rects><_>7 18 6 4 -1.</_><_>7 20 6 2 2.</_></rects></_>
<_><rects><_>12 0 3 1 -1.</_><_>13 0 1 1 3.</_></rects></_>
<_><rects><_>1 3 22 16 -1.</_><_>12 3 11 16 2.</_></rects></_>
<_><rects><_>2 8 3 3 -1.</_><_>2 9 3 1 3.</_></rects></_>
<_><rects><_>22 5 3 11 -1.</_><_>23 5 1 11 3.</_></rects></_>
<_><rects><_>0 6 26 3 -1.</_><_>0 7 26 1 3.</_></rects></_>
<_><rects><_>13 10 3 3 -1.</_><_>13 11 3 1 3.</_></rects></_>
<_><rects><_>25 18 1 2 -1.</_><_>25 19 1 1 2.</_></rects></_>
<_><rects><_>14 11 6 1 -1.</_><_>17 11 3 1 2.</_></rects></_>
<_><rects><_>10 8 9 6 -1.</_><_>13 8 3 6 3.</_></rects></_>
<_><rects><_>1 7 1 15 -1.</_><_>1 12 1 5 3.</_></rects></_>
<_><rects><_>3 5 1 3 -1.</_><_>3 6 1 1 3.</_></rects></_>
<_><rects><_>12 15 6 7 -1.</_><_>14 15 2 7 3.</_></rects></_>
<_><rects><_>6 12 3 3 -1.</_><_>7 12 1 3 3.</_></rects></_>
<_><rects><_>2 9 22 5 -1.</_><_>13 9 11 5 2.</_></rects></_>
<_><rects><_>7 1 3 2 -1.</_><_>8 1 1 2 3.</_></rects></_>
<_><rects><_>23 12 3 3 -1.</_><_>24 13 1 1 9.</_></rects></_>
<_><rects><_>3 17 6 2 -1.</_><_>3 18 6 1 2.</_></rects></_>
<_><rects><_>9 11 6 1 -1.</_><_>11 11 2 1 3.</_></rects></_>
<_><rects><_>4 0 18 14 -1.</_><_>10 0 6 14 3.</_></rects></_>
<_><rects><_>2 6 16 3 -1.</_><_>10 6 8 3 2.</_></rects></_>
<_><rects><_>6 12 3 3 -1.</_><_>7 12 1 3 3.</_></rects></_>
<_><rects><_>5 1 3 1 -1.</_><_>6 1 1 1 3.</_></rects></_>
<_><rects><_>17 17 1 3 -1.</_><_>17 18 1 1 3.</_></rects></_>
<_><rects><_>16 20 2 1 -1.</_><_>17 20 1 1 2.</_></rects></_>
<_><rects><_>23 10 3 3 -1.</_><_>23 11 3 1 3.</_></rects></_>
<_><rects><_>14 16 2 4 -1.</_><_>15 16 1 4 2.</_></rects></_>
<_><rects><_>2 8 16 6 -1.</_><_>2 11 16 3 2.</_></rects></_>
<_><rects><_>7 9 5 3 -1.</_><_>7 10 5 1 3.</_></rects></_>
<_><rects><_>1 6 4 1 -1.</_><_>3 6 2 1 2.</_></rects></_>
<_><rects><_>17 0 9 21 -1.</_><_>20 7 3 7 9.</_></rects></_>
<_><rects><_>11 13 2 1 -1.</_><_>12 13 1 1 2.</_></rects></_>
<_><rects><_>0 3 6 16 -1.</_><_>2 3 2 16 3.</_></rects></_>
<_><rects><_>0 0 4 10 -1.</_><_>2 0 2 10 2.</_></rects></_>
<_><rects><_>11 13 2 1 -1.</_><_>12 13 1 1 2.</_></rects></_>
<_><rects><_>2 10 1 3 -1.</_><_>2 11 1 1 3.</_></rects></_>
<_><rects><_>8 10 2 3 -1.</_><_>8 11 2 1 3.</_></rects></_>
<_><rects><_>2 10 1 3 -1.</_><_>2 11 1 1 3.</_></rects></_>
<_><rects><_>4 16 18 6 -1.</_><_>4 19 18 3 2.</_></rects></_>
<_><rects><_>10 9 5 3 -1.</_><_>10 10 5 1 3.</_></rects></_>
<_><rects><_>22 8 1 3 -1.</_><_>22 9 1 1 3.</_></rects></_>
<_><rects><_>23 7 1 6 -1.</_><_>23 9 1 2 3.</_></rects></_>
<_><rects><_>1 6 4 1 -1.</_><_>3 6 2 1 2.</_></rects></_>
<_><rects><_>22 8 1 3 -1.</_><_>22 9 1 1 3.</_></rects></_>
<_><rects><_>0 0 9 21 -1.</_><_>3 7 3 7 9.</_></rects></_>
<_><rects><_>10 9 5 3 -1.</_><_>10 10 5 1 3.</_></rects></_>
<_><rects><_>8 14 2 1 -1.</_><_>9 14 1 1 2.</_></rects></_>
<_><rects><_>4 18 18 2 -1.</_><_>4 19 18 1 2.</_></rects></_>
<_><rects><_>9 8 4 13 -1.</_><_>11 8 2 13 2.</_></rects></_>
<_><rects><_>14 8 2 1 -1.</_><_>15 8 1 1 2.</_></rects></_>
<_><rects><_>5 1 3 2 -1.</_><_>6 1 1 2 3.</_></rects></_>
<_><rects><_>5 9 20 2 -1.</_><_>5 10 20 1 2.</_></rects></_>
<_><rects><_>11 7 3 1 -1.</_><_>12 7 1 1 3.</_></rects></_>
<_><rects><_>5 1 3 2 -1.</_><_>6 1 1 2 3.</_></rects></_>
<_><rects><_>8 10 2 3 -1.</_><_>8 11 2 1 3.</_></rects></_>
<_><rects><_>5 12 16 4 -1.</_><_>5 14 16 2 2.</_></rects></_>
<_><rects><_>14 0 12 18 -1.</_><_>18 6 4 6 9.</_></rects></_>
<_><rects><_>13 10 9 4 -1.</_><_>16 10 3 4 3.</_></rects></_>
<_><rects><_>5 7 18 9 -1.</_><_>11 10 6 3 9.</_></rects></_>
<_><rects><_>0 6 3 3 -1.</_><_>1 7 1 1 9.</_></rects></_>
<_><rects><_>16 12 2 1 -1.</_><_>17 12 1 1 2.</_></rects></_>
<_><rects><_>11 7 3 1 -1.</_><_>12 7 1 1 3.</_></rects></_>
<_><rects><_>4 4 9 2 -1.</_><_>4 5 9 1 2.</_></rects></_>
<_><rects><_>0 12 6 2 -1.</_><_>3 12 3 2 2.</_></rects></_>
<_><rects><_>14 0 12 18 -1.</_><_>18 6 4 6 9.</_></rects></_>
<_><rects><_>14 8 2 1 -1.</_><_>15 8 1 1 2.</_></rects></_>
<_><rects><_>7 3 6 3 -1.</_><_>7 4 6 1 3.</_></rects></_>
<_><rects><_>0 0 17 14 -1.</_><_>0 7 17 7 2.</_></rects></_>
<_><rects><_>16 17 2 3 -1.</_><_>16 18 2 1 3.</_></rects></_>
<_><rects><_>9 13 3 1 -1.</_><_>10 13 1 1 3.</_></rects></_>
<_><rects><_>22 6 1 3 -1.</_><_>22 7 1 1 3.</_></rects></_>
<_><rects><_>9 12 3 2 -1.</_><_>10 12 1 2 3.</_></rects></_>
<_><rects><_>1 0 25 22 -1.</_><_>1 11 25 11 2.</_></rects></_>
<_><rects><_>7 3 6 3 -1.</_><_>7 4 6 1 3.</_></rects></_>
<_><rects><_>2 6 21 5 -1.</_><_>9 6 7 5 3.</_></rects></_>
<_><rects><_>17 7 9 5 -1.</_><_>20 7 3 5 3.</_></rects></_>
<_><rects><_>19 5 6 16 -1.</_><_>21 5 2 16 3.</_></rects></_>
<_><rects><_>23 8 2 3 -1.</_><_>23 9 2 1 3.</_></rects></_>
<_><rects><_>5 8 3 5 -1.</_><_>6 8 1 5 3.</_></rects></_>
<_><rects><_>9 10 2 2 -1.</_><_>10 10 1 2 2.</_></rects></_>
<_><rects><_>18 17 1 3 -1.</_><_>18 18 1 1 3.</_></rects></_>
<_><rects><_>1 4 24 13 -1.</_><_>13 4 12 13 2.</_></rects></_>
<_><rects><_>12 15 3 1 -1.</_><_>13 15 1 1 3.</_></rects></_>
<_><rects><_>19 0 2 21 -1.</_><_>20 0 1 21 2.</_></rects></_>
<_><rects><_>17 10 9 9 -1.</_><_>20 10 3 9 3.</_></rects></_>
<_><rects><_>2 2 2 20 -1.</_><_>3 2 1 20 2.</_></rects></_>
<_><rects><_>2 14 1 3 -1.</_><_>2 15 1 1 3.</_></rects></_>
<_><rects><_>25 1 1 3 -1.</_><_>25 2 1 1 3.</_></rects></_>
<_><rects><_>11 13 3 1 -1.</_><_>12 13 1 1 3.</_></rects></_>
<_><rects><_>1 1 3 15 -1.</_><_>2 1 1 15 3.</_></rects></_>
<_><rects><_>5 8 3 5 -1.</_><_>6 8 1 5 3.</_></rects></_>
<_><rects><_>24 17 1 2 -1.</_><_>24 18 1 1 2.</_></rects></_>
<_><rects><_>20 0 3 2 -1.</_><_>21 0 1 2 3.</_></rects></_>
<_><rects><_>12 15 3 1 -1.</_><_>13 15 1 1 3.</_></rects></_>
<_><rects><_>4 3 9 19 -1.</_><_>7 3 3 19 3.</_></rects></_>
<_><rects><_>10 14 3 1 -1.</_><_>11 14 1 1 3.</_></rects></_>
<_><rects><_>8 5 18 14 -1.</_><_>17 5 9 14 2.</_></rects></_>
<_><rects><_>10 14 3 1 -1.</_><_>11 14 1 1 3.</_></rects></_>
<_><rects><_>9 9 3 3 -1.</_><_>10 9 1 3 3.</_></rects></_>
<_><rects><_>3 13 2 9 -1.</_><_>3 16 2 3 3.</_></rects></_>
<_><rects><_>17 3 9 5 -1.</_><_>20 3 3 5 3.</_></rects></_>
<_><rects><_>11 11 1 2 -1.</_><_>11 12 1 1 2.</_></rects></_>
<_><rects><_>1 12 2 1 -1.</_><_>2 12 1 1 2.</_></rects></_>
<_><rects><_>1 7 3 6 -1.</_><_>2 7 1 6 3.</_></rects></_>
<_><rects><_>22 6 4 15 -1.</_><_>24 6 2 15 2.</_></rects></_>
<_><rects><_>18 16 5 6 -1.</_><_>18 19 5 3 2.</_></rects></_>
<_><rects><_>6 2 5 3 -1.</_><_>6 3 5 1 3.</_></rects></_>
<_><rects><_>5 0 1 8 -1.</_><_>5 4 1 4 2.</_></rects></_>
<_><rects><_>11 11 1 2 -1.</_><_>11 12 1 1 2.</_></rects></_>
<_><rects><_>2 6 1 6 -1.</_><_>2 8 1 2 3.</_></rects></_>
<_><rects><_>14 9 1 3 -1.</_><_>14 10 1 1 3.</_></rects></_>
<_><rects><_>10 10 1 3 -1.</_><_>10 11 1 1 3.</_></rects></_>
<_><rects><_>0 0 12 21 -1.</_><_>4 7 4 7 9.</_></rects></_>
<_><rects><_>2 1 17 6 -1.</_><_>2 3 17 2 3.</_></rects></_>
<_><rects><_>0 9 9 10 -1.</_><_>3 9 3 10 3.</_></rects></_>
<_><rects><_>3 15 13 6 -1.</_><_>3 17 13 2 3.</_></rects></_>
<_><rects><_>12 13 3 1 -1.</_><_>13 13 1 1 3.</_></rects></_>
<_><rects><_>14 10 3 3 -1.</_><_>14 11 3 1 3.</_></rects></_>
<_><rects><_>11 10 14 3 -1.</_><_>11 11 14 1 3.</_></rects></_>
<_><rects><_>21 11 3 4 -1.</_><_>22 11 1 4 3.</_></rects></_>
<_><rects><_>12 13 3 1 -1.</_><_>13 13 1 1 3.</_></rects></_>
<_><rects><_>15 7 6 2 -1.</_><_>17 7 2 2 3.</_></rects></_>
<_><rects><_>6 7 9 9 -1.</_><_>9 10 3 3 9.</_></rects></_>
<_><rects><_>6 0 3 1 -1.</_><_>7 0 1 1 3.</_></rects></_>
<_><rects><_>14 10 2 2 -1.</_><_>15 10 1 2 2.</_></rects></_>
<_><rects><_>1 10 3 3 -1.</_><_>1 11 3 1 3.</_></rects></_>
<_><rects><_>23 13 2 3 -1.</_><_>23 14 2 1 3.</_></rects></_>
<_><rects><_>14 3 6 2 -1.</_><_>14 4 6 1 2.</_></rects></_>
<_><rects><_>14 3 11 2 -1.</_><_>14 4 11 1 2.</_></rects></_>
<_><rects><_>14 10 2 2 -1.</_><_>15 10 1 2 2.</_></rects></_>
<_><rects><_>23 8 1 6 -1.</_><_>23 10 1 2 3.</_></rects></_>
<_><rects><_>1 10 3 3 -1.</_><_>1 11 3 1 3.</_></rects></_>
<_><rects><_>6 8 9 13 -1.</_><_>9 8 3 13 3.</_></rects></_>
<_><rects><_>11 0 3 10 -1.</_><_>12 0 1 10 3.</_></rects></_>
<_><rects><_>10 4 6 15 -1.</_><_>13 4 3 15 2.</_></rects></_>
<_><rects><_>9 0 3 1 -1.</_><_>10 0 1 1 3.</_></rects></_>
<_><rects><_>19 20 3 1 -1.</_><_>20 20 1 1 3.</_></rects></_>
<_><rects><_>19 20 3 1 -1.</_><_>20 20 1 1 3.</_></rects></_>
<_><rects><_>9 6 2 2 -1.</_><_>10 6 1 2 2.</_></rects></_>
<_><rects><_>9 6 2 2 -1.</_><_>10 6 1 2 2.</_></rects></_>
<_><rects><_>20 16 6 1 -1.</_><_>23 16 3 1 2.</_></rects></_>
<_><rects><_>2 13 12 9 -1.</_><_>2 16 12 3 3.</_></rects></_>
<_><rects><_>1 6 3 1 -1.</_><_>2 6 1 1 3.</_></rects></_>
<_><rects><_>0 2 1 18 -1.</_><_>0 11 1 9 2.</_></rects></_>
<_><rects><_>16 11 9 4 -1.</_><_>19 11 3 4 3.</_></rects></_>
<_><rects><_>22 9 3 1 -1.</_><_>23 9 1 1 3.</_></rects></_>
<_><rects><_>15 13 2 3 -1.</_><_>16 13 1 3 2.</_></rects></_>
<_><rects><_>15 13 2 3 -1.</_><_>16 13 1 3 2.</_></rects></_>
<_><rects><_>11 0 9 21 -1.</_><_>14 0 3 21 3.</_></rects></_>
<_><rects><_>1 7 22 2 -1.</_><_>1 8 22 1 2.</_></rects></_>
<_><rects><_>11 9 1 2 -1.</_><_>11 10 1 1 2.</_></rects></_>
<_><rects><_>15 13 3 4 -1.</_><_>16 13 1 4 3.</_></rects></_>
<_><rects><_>12 7 6 13 -1.</_><_>14 7 2 13 3.</_></rects></_>
<_><rects><_>6 0 3 1 -1.</_><_>7 0 1 1 3.</_></rects></_>
<_><rects><_>0 0 3 3 -1.</_><_>1 1 1 1 9.</_></rects></_>
<_><rects><_>1 12 2 1 -1.</_><_>2 12 1 1 2.</_></rects></_>
<_><rects><_>6 9 15 3 -1.</_><_>11 10 5 1 9.</_></rects></_>
<_><rects><_>9 10 2 3 -1.</_><_>10 10 1 3 2.</_></rects></_>
<_><rects><_>0 0 3 3 -1.</_><_>1 1 1 1 9.</_></rects></_>
<_><rects><_>15 13 3 4 -1.</_><_>16 13 1 4 3.</_></rects></_>
<_><rects><_>0 7 15 10 -1.</_><_>5 7 5 10 3.</_></rects></_>
<_><rects><_>11 19 3 1 -1.</_><_>12 19 1 1 3.</_></rects></_>
<_><rects><_>8 2 1 2 -1.</_><_>8 3 1 1 2.</_></rects></_>
<_><rects><_>13 5 3 4 -1.</_><_>14 5 1 4 3.</_></rects></_>
<_><rects><_>13 5 3 4 -1.</_><_>14 5 1 4 3.</_></rects></_>
<_><rects><_>6 7 18 9 -1.</_><_>12 10 6 3 9.</_></rects></_>
<_><rects><_>23 13 2 3 -1.</_><_>23 14 2 1 3.</_></rects></_>
<_><rects><_>12 2 3 1 -1.</_><_>13 2 1 1 3.</_></rects></_>
<_><rects><_>12 3 5 3 -1.</_><_>12 4 5 1 3.</_></rects></_>
<_><rects><_>4 2 21 20 -1.</_><_>4 12 21 10 2.</_></rects></_>
<_><rects><_>4 0 3 22 -1.</_><_>5 0 1 22 3.</_></rects></_>
<_><rects><_>12 7 6 13 -1.</_><_>14 7 2 13 3.</_></rects></_>
<_><rects><_>1 3 1 3 -1.</_><_>1 4 1 1 3.</_></rects></_>
<_><rects><_>1 15 1 2 -1.</_><_>1 16 1 1 2.</_></rects></_>
<_><rects><_>2 5 21 6 -1.</_><_>9 7 7 2 9.</_></rects></_>
<_><rects><_>12 3 5 3 -1.</_><_>12 4 5 1 3.</_></rects></_>
<_><rects><_>14 10 3 3 -1.</_><_>14 11 3 1 3.</_></rects></_>
<_><rects><_>10 10 1 3 -1.</_><_>10 11 1 1 3.</_></rects></_>
<_><rects><_>0 2 9 17 -1.</_><_>3 2 3 17 3.</_></rects></_>
<_><rects><_>22 2 4 18 -1.</_><_>24 2 2 18 2.</_></rects></_>
<_><rects><_>9 2 6 3 -1.</_><_>9 3 6 1 3.</_></rects></_>
<_><rects><_>7 3 7 3 -1.</_><_>7 4 7 1 3.</_></rects></_>
<_><rects><_>1 0 6 1 -1.</_><_>3 0 2 1 3.</_></rects></_>
<_><rects><_>14 11 5 3 -1.</_><_>14 12 5 1 3.</_></rects></_>
<_><rects><_>22 16 4 3 -1.</_><_>24 16 2 3 2.</_></rects></_>
<_><rects><_>1 2 3 14 -1.</_><_>2 2 1 14 3.</_></rects></_>
<_><rects><_>0 2 12 18 -1.</_><_>4 8 4 6 9.</_></rects></_>
<_><rects><_>23 0 2 1 -1.</_><_>24 0 1 1 2.</_></rects></_>
<_><rects><_>17 0 9 21 -1.</_><_>20 7 3 7 9.</_></rects></_>
<_><rects><_>0 4 4 18 -1.</_><_>2 4 2 18 2.</_></rects></_>
<_><rects><_>11 14 3 1 -1.</_><_>12 14 1 1 3.</_></rects></_>
<_><rects><_>8 15 2 2 -1.</_><_>8 16 2 1 2.</_></rects></_>
<_><rects><_>11 14 3 1 -1.</_><_>12 14 1 1 3.</_></rects></_>
<_><rects><_>24 3 1 3 -1.</_><_>24 4 1 1 3.</_></rects></_>
<_><rects><_>5 2 20 2 -1.</_><_>5 3 20 1 2.</_></rects></_>
<_><rects><_>25 2 1 3 -1.</_><_>25 3 1 1 3.</_></rects></_>
<_><rects><_>10 9 2 3 -1.</_><_>10 10 2 1 3.</_></rects></_>
<_><rects><_>8 10 9 2 -1.</_><_>8 11 9 1 2.</_></rects></_>
<_><rects><_>3 5 1 3 -1.</_><_>3 6 1 1 3.</_></rects></_>
<_><rects><_>23 21 3 1 -1.</_><_>24 21 1 1 3.</_></rects></_>
<_><rects><_>2 6 3 2 -1.</_><_>3 6 1 2 3.</_></rects></_>
<_><rects><_>8 16 5 3 -1.</_><_>8 17 5 1 3.</_></rects></_>
<_><rects><_>0 18 23 2 -1.</_><_>0 19 23 1 2.</_></rects></_>
<_><rects><_>13 10 13 3 -1.</_><_>13 11 13 1 3.</_></rects></_>
<_><rects><_>0 5 26 3 -1.</_><_>0 6 26 1 3.</_></rects></_>
<_><rects><_>7 16 6 2 -1.</_><_>7 17 6 1 2.</_></rects></_>
<_><rects><_>18 17 5 3 -1.</_><_>18 18 5 1 3.</_></rects></_>
<_><rects><_>15 13 3 1 -1.</_><_>16 13 1 1 3.</_></rects></_>
<_><rects><_>5 18 3 1 -1.</_><_>6 18 1 1 3.</_></rects></_>
<_><rects><_>4 9 3 3 -1.</_><_>5 10 1 1 9.</_></rects></_>
<_><rects><_>0 15 1 6 -1.</_><_>0 17 1 2 3.</_></rects></_>
<_><rects><_>4 9 3 3 -1.</_><_>5 10 1 1 9.</_></rects></_>
<_><rects><_>9 6 3 4 -1.</_><_>10 6 1 4 3.</_></rects></_>
<_><rects><_>19 6 3 9 -1.</_><_>20 6 1 9 3.</_></rects></_>
<_><rects><_>9 5 6 16 -1.</_><_>12 5 3 16 2.</_></rects></_>
<_><rects><_>8 13 2 1 -1.</_><_>9 13 1 1 2.</_></rects></_>
<_><rects><_>15 8 3 1 -1.</_><_>16 8 1 1 3.</_></rects></_>
<_><rects><_>23 21 3 1 -1.</_><_>24 21 1 1 3.</_></rects></_>
<_><rects><_>9 6 3 4 -1.</_><_>10 6 1 4 3.</_></rects></_>
<_><rects><_>4 10 12 2 -1.</_><_>10 10 6 2 2.</_></rects></_>
<_><rects><_>20 10 6 11 -1.</_><_>23 10 3 11 2.</_></rects></_>
<_><rects><_>15 8 3 1 -1.</_><_>16 8 1 1 3.</_></rects></_>
<_><rects><_>18 2 3 1 -1.</_><_>19 2 1 1 3.</_></rects></_>
<_><rects><_>12 11 3 1 -1.</_><_>13 11 1 1 3.</_></rects></_>
<_><rects><_>6 14 3 1 -1.</_><_>7 14 1 1 3.</_></rects></_>
<_><rects><_>0 6 24 2 -1.</_><_>0 7 24 1 2.</_></rects></_>
<_><rects><_>12 16 12 3 -1.</_><_>16 16 4 3 3.</_></rects></_>
<_><rects><_>14 17 5 2 -1.</_><_>14 18 5 1 2.</_></rects></_>
<_><rects><_>11 16 1 2 -1.</_><_>11 17 1 1 2.</_></rects></_>
<_><rects><_>9 10 3 1 -1.</_><_>10 10 1 1 3.</_></rects></_>
<_><rects><_>22 5 1 6 -1.</_><_>22 8 1 3 2.</_></rects></_>
<_><rects><_>15 16 1 2 -1.</_><_>15 17 1 1 2.</_></rects></_>
<_><rects><_>12 11 3 1 -1.</_><_>13 11 1 1 3.</_></rects></_>
<_><rects><_>0 15 1 6 -1.</_><_>0 17 1 2 3.</_></rects></_>
<_><rects><_>23 8 1 6 -1.</_><_>23 10 1 2 3.</_></rects></_>
<_><rects><_>19 16 2 2 -1.</_><_>19 17 2 1 2.</_></rects></_>
<_><rects><_>5 2 4 3 -1.</_><_>5 3 4 1 3.</_></rects></_>
<_><rects><_>14 2 3 1 -1.</_><_>15 2 1 1 3.</_></rects></_>
<_><rects><_>14 12 7 4 -1.</_><_>14 14 7 2 2.</_></rects></_>
<_><rects><_>7 14 2 1 -1.</_><_>8 14 1 1 2.</_></rects></_>
<_><rects><_>0 15 3 3 -1.</_><_>1 16 1 1 9.</_></rects></_>
<_><rects><_>5 11 18 3 -1.</_><_>11 11 6 3 3.</_></rects></_>
<_><rects><_>20 1 1 3 -1.</_><_>20 2 1 1 3.</_></rects></_>
<_><rects><_>5 5 18 12 -1.</_><_>5 11 18 6 2.</_></rects></_>
<_><rects><_>13 4 3 2 -1.</_><_>13 5 3 1 2.</_></rects></_>
<_><rects><_>20 19 4 2 -1.</_><_>20 20 4 1 2.</_></rects></_>
<_><rects><_>13 4 3 2 -1.</_><_>13 5 3 1 2.</_></rects></_>
<_><rects><_>8 4 3 12 -1.</_><_>9 4 1 12 3.</_></rects></_>
<_><rects><_>19 6 2 11 -1.</_><_>20 6 1 11 2.</_></rects></_>
<_><rects><_>25 3 1 3 -1.</_><_>25 4 1 1 3.</_></rects></_>
<_><rects><_>3 5 14 9 -1.</_><_>10 5 7 9 2.</_></rects></_>
<_><rects><_>1 7 24 2 -1.</_><_>13 7 12 2 2.</_></rects></_>
<_><rects><_>13 10 3 5 -1.</_><_>14 10 1 5 3.</_></rects></_>
<_><rects><_>5 7 18 1 -1.</_><_>11 7 6 1 3.</_></rects></_>
<_><rects><_>15 8 3 1 -1.</_><_>16 8 1 1 3.</_></rects></_>
<_><rects><_>21 0 2 1 -1.</_><_>22 0 1 1 2.</_></rects></_>
<_><rects><_>15 10 4 1 -1.</_><_>17 10 2 1 2.</_></rects></_>
<_><rects><_>11 10 12 2 -1.</_><_>17 10 6 2 2.</_></rects></_>
<_><rects><_>10 12 3 3 -1.</_><_>11 12 1 3 3.</_></rects></_>
<_><rects><_>7 5 3 6 -1.</_><_>8 5 1 6 3.</_></rects></_>
<_><rects><_>7 0 6 17 -1.</_><_>9 0 2 17 3.</_></rects></_>
<_><rects><_>14 6 2 2 -1.</_><_>15 6 1 2 2.</_></rects></_>
<_><rects><_>14 6 2 2 -1.</_><_>15 6 1 2 2.</_></rects></_>
<_><rects><_>17 10 9 5 -1.</_><_>20 10 3 5 3.</_></rects></_>
<_><rects><_>0 5 4 16 -1.</_><_>2 5 2 16 2.</_></rects></_>
<_><rects><_>5 10 21 4 -1.</_><_>5 12 21 2 2.</_></rects></_>
<_><rects><_>22 7 4 5 -1.</_><_>24 7 2 5 2.</_></rects></_>
<_><rects><_>22 7 1 3 -1.</_><_>22 8 1 1 3.</_></rects></_>
<_><rects><_>12 12 3 5 -1.</_><_>13 12 1 5 3.</_></rects></_>
<_><rects><_>1 1 9 21 -1.</_><_>4 8 3 7 9.</_></rects></_>
<_><rects><_>23 9 1 3 -1.</_><_>23 10 1 1 3.</_></rects></_>
<_><rects><_>14 6 3 1 -1.</_><_>15 6 1 1 3.</_></rects></_>
<_><rects><_>11 10 4 3 -1.</_><_>13 10 2 3 2.</_></rects></_>
<_><rects><_>22 2 3 17 -1.</_><_>23 2 1 17 3.</_></rects></_>
<_><rects><_>14 6 3 1 -1.</_><_>15 6 1 1 3.</_></rects></_>
<_><rects><_>6 17 15 3 -1.</_><_>11 17 5 3 3.</_></rects></_>
<_><rects><_>10 9 7 2 -1.</_><_>10 10 7 1 2.</_></rects></_>
<_><rects><_>15 13 3 2 -1.</_><_>16 13 1 2 3.</_></rects></_>
<_><rects><_>12 3 9 18 -1.</_><_>15 3 3 18 3.</_></rects></_>
<_><rects><_>17 0 9 15 -1.</_><_>20 5 3 5 9.</_></rects></_>
<_><rects><_>9 8 10 6 -1.</_><_>9 10 10 2 3.</_></rects></_>
<_><rects><_>0 0 9 18 -1.</_><_>3 6 3 6 9.</_></rects></_>
<_><rects><_>2 13 24 3 -1.</_><_>2 14 24 1 3.</_></rects></_>
<_><rects><_>7 10 6 3 -1.</_><_>7 11 6 1 3.</_></rects></_>
<_><rects><_>9 10 10 2 -1.</_><_>9 11 10 1 2.</_></rects></_>
<_><rects><_>14 10 9 10 -1.</_><_>17 10 3 10 3.</_></rects></_>
<_><rects><_>13 15 3 3 -1.</_><_>14 15 1 3 3.</_></rects></_>
<_><rects><_>15 13 3 2 -1.</_><_>16 13 1 2 3.</_></rects></_>
<_><rects><_>8 3 8 18 -1.</_><_>12 3 4 18 2.</_></rects></_>
<_><rects><_>14 9 8 1 -1.</_><_>18 9 4 1 2.</_></rects></_>
<_><rects><_>14 11 2 1 -1.</_><_>15 11 1 1 2.</_></rects></_>
<_><rects><_>23 6 1 9 -1.</_><_>23 9 1 3 3.</_></rects></_>
<_><rects><_>24 17 1 3 -1.</_><_>24 18 1 1 3.</_></rects></_>
<_><rects><_>21 19 2 3 -1.</_><_>22 19 1 3 2.</_></rects></_>
<_><rects><_>3 10 8 2 -1.</_><_>7 10 4 2 2.</_></rects></_>
<_><rects><_>3 7 1 2 -1.</_><_>3 8 1 1 2.</_></rects></_>
<_><rects><_>5 11 15 1 -1.</_><_>10 11 5 1 3.</_></rects></_>
<_><rects><_>7 7 3 3 -1.</_><_>8 7 1 3 3.</_></rects></_>
<_><rects><_>7 7 3 3 -1.</_><_>8 7 1 3 3.</_></rects></_>
<_><rects><_>18 18 1 2 -1.</_><_>18 19 1 1 2.</_></rects></_>
<_><rects><_>1 13 21 2 -1.</_><_>1 14 21 1 2.</_></rects></_>
<_><rects><_>19 5 3 9 -1.</_><_>20 8 1 3 9.</_></rects></_>
<_><rects><_>14 9 1 3 -1.</_><_>14 10 1 1 3.</_></rects></_>
<_><rects><_>3 1 2 1 -1.</_><_>4 1 1 1 2.</_></rects></_>
<_><rects><_>24 17 1 3 -1.</_><_>24 18 1 1 3.</_></rects></_>
<_><rects><_>1 13 24 3 -1.</_><_>9 13 8 3 3.</_></rects></_>
<_><rects><_>2 14 22 1 -1.</_><_>13 14 11 1 2.</_></rects></_>
<_><rects><_>2 10 1 3 -1.</_><_>2 11 1 1 3.</_></rects></_>
<_><rects><_>9 16 17 2 -1.</_><_>9 17 17 1 2.</_></rects></_>
<_><rects><_>3 7 1 2 -1.</_><_>3 8 1 1 2.</_></rects></_>
<_><rects><_>2 6 2 1 -1.</_><_>3 6 1 1 2.</_></rects></_>
<_><rects><_>2 8 3 3 -1.</_><_>3 9 1 1 9.</_></rects></_>
<_><rects><_>1 8 19 6 -1.</_><_>1 11 19 3 2.</_></rects></_>
<_><rects><_>22 0 3 1 -1.</_><_>23 0 1 1 3.</_></rects></_>
<_><rects><_>12 3 6 16 -1.</_><_>14 3 2 16 3.</_></rects></_>
<_><rects><_>10 11 3 2 -1.</_><_>10 12 3 1 2.</_></rects></_>
<_><rects><_>22 1 3 19 -1.</_><_>23 1 1 19 3.</_></rects></_>
<_><rects><_>19 9 6 6 -1.</_><_>21 11 2 2 9.</_></rects></_>
<_><rects><_>23 7 2 6 -1.</_><_>24 7 1 6 2.</_></rects></_>
<_><rects><_>9 8 10 6 -1.</_><_>9 10 10 2 3.</_></rects></_>
<_><rects><_>21 20 4 2 -1.</_><_>23 20 2 2 2.</_></rects></_>
<_><rects><_>17 9 1 3 -1.</_><_>17 10 1 1 3.</_></rects></_>
<_><rects><_>0 10 3 1 -1.</_><_>1 10 1 1 3.</_></rects></_>
<_><rects><_>0 5 4 16 -1.</_><_>2 5 2 16 2.</_></rects></_>
<_><rects><_>3 10 8 2 -1.</_><_>7 10 4 2 2.</_></rects></_>
<_><rects><_>8 10 3 2 -1.</_><_>9 10 1 2 3.</_></rects></_>
<_><rects><_>9 13 2 1 -1.</_><_>10 13 1 1 2.</_></rects></_>
<_><rects><_>0 6 17 3 -1.</_><_>0 7 17 1 3.</_></rects></_>
<_><rects><_>9 13 2 1 -1.</_><_>10 13 1 1 2.</_></rects></_>
<_><rects><_>17 1 6 21 -1.</_><_>19 1 2 21 3.</_></rects></_>
<_><rects><_>0 17 1 3 -1.</_><_>0 18 1 1 3.</_></rects></_>
<_><rects><_>3 0 1 3 -1.</_><_>3 1 1 1 3.</_></rects></_>
<_><rects><_>10 3 12 2 -1.</_><_>14 3 4 2 3.</_></rects></_>
<_><rects><_>7 3 3 3 -1.</_><_>7 4 3 1 3.</_></rects></_>
<_><rects><_>0 10 6 1 -1.</_><_>3 10 3 1 2.</_></rects></_>
<_><rects><_>11 7 3 1 -1.</_><_>12 7 1 1 3.</_></rects></_>
<_><rects><_>3 7 20 8 -1.</_><_>13 7 10 8 2.</_></rects></_>
<_><rects><_>0 4 1 2 -1.</_><_>0 5 1 1 2.</_></rects></_>
<_><rects><_>11 7 3 1 -1.</_><_>12 7 1 1 3.</_></rects></_>
<_><rects><_>2 0 2 2 -1.</_><_>3 0 1 2 2.</_></rects></_>
<_><rects><_>7 3 3 3 -1.</_><_>7 4 3 1 3.</_></rects></_>
<_><rects><_>1 10 7 3 -1.</_><_>1 11 7 1 3.</_></rects></_>
<_><rects><_>5 17 1 3 -1.</_><_>5 18 1 1 3.</_></rects></_>
<_><rects><_>0 5 3 16 -1.</_><_>1 5 1 16 3.</_></rects></_>
<_><rects><_>18 8 3 4 -1.</_><_>19 8 1 4 3.</_></rects></_>
<_><rects><_>19 6 1 10 -1.</_><_>19 11 1 5 2.</_></rects></_>
<_><rects><_>7 0 16 21 -1.</_><_>7 7 16 7 3.</_></rects></_>
<_><rects><_>10 8 6 7 -1.</_><_>12 8 2 7 3.</_></rects></_>
<_><rects><_>1 0 5 18 -1.</_><_>1 6 5 6 3.</_></rects></_>
<_><rects><_>5 17 1 3 -1.</_><_>5 18 1 1 3.</_></rects></_>
<_><rects><_>0 5 26 3 -1.</_><_>0 6 26 1 3.</_></rects></_>
<_><rects><_>0 17 1 3 -1.</_><_>0 18 1 1 3.</_></rects></_>
<_><rects><_>20 1 4 4 -1.</_><_>20 3 4 2 2.</_></rects></_>
<_><rects><_>9 7 2 3 -1.</_><_>10 7 1 3 2.</_></rects></_>
<_><rects><_>8 9 3 1 -1.</_><_>9 9 1 1 3.</_></rects></_>
<_><rects><_>19 4 6 5 -1.</_><_>21 4 2 5 3.</_></rects></_>
<_><rects><_>3 0 4 21 -1.</_><_>3 7 4 7 3.</_></rects></_>
<_><rects><_>1 5 3 10 -1.</_><_>2 5 1 10 3.</_></rects></_>
<_><rects><_>2 6 3 12 -1.</_><_>3 6 1 12 3.</_></rects></_>
<_><rects><_>0 4 4 16 -1.</_><_>2 4 2 16 2.</_></rects></_>
<_><rects><_>1 11 1 3 -1.</_><_>1 12 1 1 3.</_></rects></_>
<_><rects><_>5 11 15 2 -1.</_><_>5 12 15 1 2.</_></rects></_>
<_><rects><_>20 3 6 17 -1.</_><_>23 3 3 17 2.</_></rects></_>
<_><rects><_>14 13 8 9 -1.</_><_>14 16 8 3 3.</_></rects></_>
<_><rects><_>20 3 6 17 -1.</_><_>23 3 3 17 2.</_></rects></_>
<_><rects><_>7 4 2 16 -1.</_><_>8 4 1 16 2.</_></rects></_>
<_><rects><_>2 8 16 6 -1.</_><_>2 10 16 2 3.</_></rects></_>
<_><rects><_>9 2 3 9 -1.</_><_>10 2 1 9 3.</_></rects></_>
<_><rects><_>10 13 3 3 -1.</_><_>11 13 1 3 3.</_></rects></_>
<_><rects><_>9 5 3 3 -1.</_><_>10 5 1 3 3.</_></rects></_>
<_><rects><_>22 7 1 3 -1.</_><_>22 8 1 1 3.</_></rects></_>
<_><rects><_>20 4 2 6 -1.</_><_>21 4 1 6 2.</_></rects></_>
<_><rects><_>2 17 9 3 -1.</_><_>2 18 9 1 3.</_></rects></_>
<_><rects><_>10 13 3 3 -1.</_><_>11 13 1 3 3.</_></rects></_>
<_><rects><_>9 8 2 6 -1.</_><_>9 10 2 2 3.</_></rects></_>
<_><rects><_>9 17 6 2 -1.</_><_>9 18 6 1 2.</_></rects></_>
<_><rects><_>4 6 9 9 -1.</_><_>7 9 3 3 9.</_></rects></_>
<_><rects><_>3 0 20 21 -1.</_><_>3 7 20 7 3.</_></rects></_>
<_><rects><_>4 8 3 3 -1.</_><_>5 9 1 1 9.</_></rects></_>
<_><rects><_>0 14 25 2 -1.</_><_>0 15 25 1 2.</_></rects></_>
<_><rects><_>8 3 6 15 -1.</_><_>10 8 2 5 9.</_></rects></_>
<_><rects><_>24 15 1 3 -1.</_><_>24 16 1 1 3.</_></rects></_>
<_><rects><_>7 1 9 20 -1.</_><_>10 1 3 20 3.</_></rects></_>
<_><rects><_>8 7 3 5 -1.</_><_>9 7 1 5 3.</_></rects></_>
<_><rects><_>24 15 1 3 -1.</_><_>24 16 1 1 3.</_></rects></_>
<_><rects><_>10 12 3 1 -1.</_><_>11 12 1 1 3.</_></rects></_>
<_><rects><_>10 8 3 1 -1.</_><_>11 8 1 1 3.</_></rects></_>
<_><rects><_>2 0 3 1 -1.</_><_>3 0 1 1 3.</_></rects></_>
<_><rects><_>2 0 3 1 -1.</_><_>3 0 1 1 3.</_></rects></_>
<_><rects><_>0 17 1 2 -1.</_><_>0 18 1 1 2.</_></rects></_>
<_><rects><_>22 5 3 7 -1.</_><_>23 5 1 7 3.</_></rects></_>
<_><rects><_>22 1 3 17 -1.</_><_>23 1 1 17 3.</_></rects></_>
<_><rects><_>10 10 2 3 -1.</_><_>10 11 2 1 3.</_></rects></_>
<_><rects><_>16 10 4 3 -1.</_><_>16 11 4 1 3.</_></rects></_>
<_><rects><_>3 7 1 3 -1.</_><_>3 8 1 1 3.</_></rects></_>
<_><rects><_>10 8 3 1 -1.</_><_>11 8 1 1 3.</_></rects></_>
<_><rects><_>9 19 3 1 -1.</_><_>10 19 1 1 3.</_></rects></_>
<_><rects><_>4 6 9 9 -1.</_><_>7 9 3 3 9.</_></rects></_>
<_><rects><_>16 10 1 2 -1.</_><_>16 11 1 1 2.</_></rects></_>
<_><rects><_>17 16 1 2 -1.</_><_>17 17 1 1 2.</_></rects></_>
<_><rects><_>13 16 10 2 -1.</_><_>13 17 10 1 2.</_></rects></_>
<_><rects><_>9 10 8 2 -1.</_><_>9 11 8 1 2.</_></rects></_>
<_><rects><_>22 7 1 3 -1.</_><_>22 8 1 1 3.</_></rects></_>
<_><rects><_>21 9 3 2 -1.</_><_>22 9 1 2 3.</_></rects></_>
<_><rects><_>6 8 13 6 -1.</_><_>6 11 13 3 2.</_></rects></_>
<_><rects><_>8 0 3 1 -1.</_><_>9 0 1 1 3.</_></rects></_>
<_><rects><_>12 15 1 3 -1.</_><_>12 16 1 1 3.</_></rects></_>
<_><rects><_>23 15 1 3 -1.</_><_>23 16 1 1 3.</_></rects></_>
<_><rects><_>11 15 8 3 -1.</_><_>15 15 4 3 2.</_></rects></_>
<_><rects><_>20 1 2 3 -1.</_><_>20 2 2 1 3.</_></rects></_>
<_><rects><_>7 1 3 8 -1.</_><_>8 1 1 8 3.</_></rects></_>
<_><rects><_>0 0 2 18 -1.</_><_>0 9 2 9 2.</_></rects></_>
<_><rects><_>8 0 2 22 -1.</_><_>9 0 1 22 2.</_></rects></_>
<_><rects><_>11 9 3 3 -1.</_><_>12 9 1 3 3.</_></rects></_>
<_><rects><_>2 5 21 6 -1.</_><_>9 7 7 2 9.</_></rects></_>
<_><rects><_>13 12 10 7 -1.</_><_>18 12 5 7 2.</_></rects></_>
<_><rects><_>16 18 7 2 -1.</_><_>16 19 7 1 2.</_></rects></_>
<_><rects><_>5 8 18 6 -1.</_><_>11 10 6 2 9.</_></rects></_>
<_><rects><_>11 14 12 5 -1.</_><_>15 14 4 5 3.</_></rects></_>
<_><rects><_>0 6 26 3 -1.</_><_>0 7 26 1 3.</_></rects></_>
<_><rects><_>10 12 3 1 -1.</_><_>11 12 1 1 3.</_></rects></_>
<_><rects><_>15 9 4 3 -1.</_><_>15 10 4 1 3.</_></rects></_>
<_><rects><_>15 9 4 3 -1.</_><_>15 10 4 1 3.</_></rects></_>
<_><rects><_>0 13 9 9 -1.</_><_>3 16 3 3 9.</_></rects></_>
<_><rects><_>21 0 1 18 -1.</_><_>21 6 1 6 3.</_></rects></_>
<_><rects><_>12 8 2 1 -1.</_><_>13 8 1 1 2.</_></rects></_>
<_><rects><_>20 1 2 3 -1.</_><_>20 2 2 1 3.</_></rects></_>
<_><rects><_>8 3 3 1 -1.</_><_>9 3 1 1 3.</_></rects></_>
<_><rects><_>5 8 18 6 -1.</_><_>11 10 6 2 9.</_></rects></_>
<_><rects><_>22 11 2 3 -1.</_><_>22 12 2 1 3.</_></rects></_>
<_><rects><_>9 7 3 1 -1.</_><_>10 7 1 1 3.</_></rects></_>
<_><rects><_>23 8 3 2 -1.</_><_>24 8 1 2 3.</_></rects></_>
<_><rects><_>20 10 6 9 -1.</_><_>22 10 2 9 3.</_></rects></_>
<_><rects><_>0 0 9 22 -1.</_><_>0 11 9 11 2.</_></rects></_>
<_><rects><_>0 0 1 9 -1.</_><_>0 3 1 3 3.</_></rects></_>
<_><rects><_>23 11 2 4 -1.</_><_>24 11 1 4 2.</_></rects></_>
<_><rects><_>19 3 3 1 -1.</_><_>20 3 1 1 3.</_></rects></_>
<_><rects><_>9 7 3 1 -1.</_><_>10 7 1 1 3.</_></rects></_>
<_><rects><_>0 4 4 16 -1.</_><_>2 4 2 16 2.</_></rects></_>
<_><rects><_>1 13 24 3 -1.</_><_>1 14 24 1 3.</_></rects></_>
<_><rects><_>0 7 6 11 -1.</_><_>3 7 3 11 2.</_></rects></_>
<_><rects><_>24 3 1 14 -1.</_><_>24 10 1 7 2.</_></rects></_>
<_><rects><_>7 3 1 3 -1.</_><_>7 4 1 1 3.</_></rects></_>
<_><rects><_>19 15 4 5 -1.</_><_>21 15 2 5 2.</_></rects></_>
<_><rects><_>3 4 9 2 -1.</_><_>3 5 9 1 2.</_></rects></_>
<_><rects><_>9 1 4 20 -1.</_><_>11 1 2 20 2.</_></rects></_>
<_><rects><_>8 7 3 13 -1.</_><_>9 7 1 13 3.</_></rects></_>
<_><rects><_>0 10 24 6 -1.</_><_>8 12 8 2 9.</_></rects></_>
<_><rects><_>16 14 6 6 -1.</_><_>18 16 2 2 9.</_></rects></_>
<_><rects><_>11 6 6 3 -1.</_><_>11 7 6 1 3.</_></rects></_>
<_><rects><_>7 0 10 2 -1.</_><_>12 0 5 2 2.</_></rects></_>
<_><rects><_>16 13 3 1 -1.</_><_>17 13 1 1 3.</_></rects></_>
<_><rects><_>16 11 2 1 -1.</_><_>17 11 1 1 2.</_></rects></_>
<_><rects><_>2 12 2 7 -1.</_><_>3 12 1 7 2.</_></rects></_>
</features></cascade></opencv_storage>
