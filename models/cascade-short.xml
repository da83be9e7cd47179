<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType><height>18</height><width>30</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stageNum>14</stageNum>
<stages>
<_><maxWeakCount>8</maxWeakCount><stageThreshold>-1.455750</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -7.43691325e-02</internalNodes><leafValues>0.5797 -0.4015</leafValues></_>
<_><internalNodes>0 -1 1 3.90720367e-03</internalNodes><leafValues>-0.2290 0.5134</leafValues></_>
<_><internalNodes>0 -1 2 5.00163808e-03</internalNodes><leafValues>-0.1474 0.6049</leafValues></_>
<_><internalNodes>0 -1 3 -4.77630049e-02</internalNodes><leafValues>0.5971 -0.1303</leafValues></_>
<_><internalNodes>0 -1 4 -7.25893304e-03</internalNodes><leafValues>0.6629 -0.1893</leafValues></_>
<_><internalNodes>0 -1 5 -2.74161994e-02</internalNodes><leafValues>0.5667 -0.1259</leafValues></_>
<_><internalNodes>0 -1 6 -2.60317847e-02</internalNodes><leafValues>0.5320 -0.1258</leafValues></_>
<_><internalNodes>0 -1 7 1.70513988e-02</internalNodes><leafValues>-0.1065 0.6120</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>15</maxWeakCount><stageThreshold>-1.599350</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 8 -5.64643890e-02</internalNodes><leafValues>0.5931 -0.3957</leafValues></_>
<_><internalNodes>0 -1 9 -8.18651728e-03</internalNodes><leafValues>0.6736 -0.1601</leafValues></_>
<_><internalNodes>0 -1 10 4.07212600e-03</internalNodes><leafValues>-0.1520 0.5627</leafValues></_>
<_><internalNodes>0 -1 11 3.67082953e-02</internalNodes><leafValues>-0.2404 0.5776</leafValues></_>
<_><internalNodes>0 -1 12 8.65834765e-04</internalNodes><leafValues>-0.1587 0.4861</leafValues></_>
<_><internalNodes>0 -1 13 8.22538882e-03</internalNodes><leafValues>-0.1140 0.5990</leafValues></_>
<_><internalNodes>0 -1 14 -4.58481014e-02</internalNodes><leafValues>0.5043 -0.1438</leafValues></_>
<_><internalNodes>0 -1 15 -6.37141056e-04</internalNodes><leafValues>0.4580 -0.1504</leafValues></_>
<_><internalNodes>0 -1 16 -2.47252546e-03</internalNodes><leafValues>0.5050 -0.1685</leafValues></_>
<_><internalNodes>0 -1 17 -2.71747112e-02</internalNodes><leafValues>0.4345 -0.1405</leafValues></_>
<_><internalNodes>0 -1 18 1.49144325e-03</internalNodes><leafValues>-0.1436 0.4693</leafValues></_>
<_><internalNodes>0 -1 19 -1.81905366e-03</internalNodes><leafValues>-0.6880 0.1014</leafValues></_>
<_><internalNodes>0 -1 20 -7.82467052e-03</internalNodes><leafValues>0.4965 -0.1459</leafValues></_>
<_><internalNodes>0 -1 21 4.07017469e-02</internalNodes><leafValues>-0.1027 0.5680</leafValues></_>
<_><internalNodes>0 -1 22 4.65472229e-04</internalNodes><leafValues>-0.1974 0.4024</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>22</maxWeakCount><stageThreshold>-1.419050</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 23 -1.38178021e-02</internalNodes><leafValues>0.6695 -0.3037</leafValues></_>
<_><internalNodes>0 -1 24 -1.86449125e-01</internalNodes><leafValues>0.5565 -0.1753</leafValues></_>
<_><internalNodes>0 -1 25 3.98188606e-02</internalNodes><leafValues>-0.1727 0.4563</leafValues></_>
<_><internalNodes>0 -1 26 8.27823579e-03</internalNodes><leafValues>-0.1725 0.5140</leafValues></_>
<_><internalNodes>0 -1 27 5.16351685e-03</internalNodes><leafValues>-0.1426 0.5449</leafValues></_>
<_><internalNodes>0 -1 28 -3.72005999e-03</internalNodes><leafValues>0.5260 -0.1762</leafValues></_>
<_><internalNodes>0 -1 29 -5.02598062e-02</internalNodes><leafValues>0.4633 -0.1175</leafValues></_>
<_><internalNodes>0 -1 30 -2.41342187e-02</internalNodes><leafValues>0.5637 -0.0946</leafValues></_>
<_><internalNodes>0 -1 31 5.86526096e-03</internalNodes><leafValues>-0.1495 0.4531</leafValues></_>
<_><internalNodes>0 -1 32 3.24872322e-03</internalNodes><leafValues>-0.1347 0.4212</leafValues></_>
<_><internalNodes>0 -1 33 -3.34202871e-03</internalNodes><leafValues>0.4019 -0.2054</leafValues></_>
<_><internalNodes>0 -1 34 3.77407968e-02</internalNodes><leafValues>-0.1152 0.4112</leafValues></_>
<_><internalNodes>0 -1 35 -6.63607568e-02</internalNodes><leafValues>-0.4946 0.1003</leafValues></_>
<_><internalNodes>0 -1 36 -8.13001767e-04</internalNodes><leafValues>-0.6588 0.0776</leafValues></_>
<_><internalNodes>0 -1 37 1.23819351e-01</internalNodes><leafValues>0.0717 -0.6131</leafValues></_>
<_><internalNodes>0 -1 38 1.77653506e-03</internalNodes><leafValues>-0.1711 0.3572</leafValues></_>
<_><internalNodes>0 -1 39 1.57584623e-03</internalNodes><leafValues>0.0891 -0.5850</leafValues></_>
<_><internalNodes>0 -1 40 -1.75678730e-03</internalNodes><leafValues>0.3630 -0.1713</leafValues></_>
<_><internalNodes>0 -1 41 2.21586600e-03</internalNodes><leafValues>-0.2098 0.4944</leafValues></_>
<_><internalNodes>0 -1 42 -2.29933858e-03</internalNodes><leafValues>0.3669 -0.1472</leafValues></_>
<_><internalNodes>0 -1 43 3.87598202e-03</internalNodes><leafValues>-0.1433 0.3227</leafValues></_>
<_><internalNodes>0 -1 44 -4.46072966e-02</internalNodes><leafValues>0.3670 -0.1250</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>29</maxWeakCount><stageThreshold>-1.375950</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 45 -9.35443863e-03</internalNodes><leafValues>0.5214 -0.2803</leafValues></_>
<_><internalNodes>0 -1 46 2.29259804e-02</internalNodes><leafValues>-0.1941 0.5027</leafValues></_>
<_><internalNodes>0 -1 47 -2.04309374e-02</internalNodes><leafValues>0.5168 -0.1185</leafValues></_>
<_><internalNodes>0 -1 48 -8.23380202e-02</internalNodes><leafValues>0.3873 -0.1822</leafValues></_>
<_><internalNodes>0 -1 49 1.27731916e-03</internalNodes><leafValues>-0.1627 0.3665</leafValues></_>
<_><internalNodes>0 -1 50 8.27417970e-02</internalNodes><leafValues>-0.1248 0.4599</leafValues></_>
<_><internalNodes>0 -1 51 1.59123577e-02</internalNodes><leafValues>-0.1149 0.4601</leafValues></_>
<_><internalNodes>0 -1 52 7.26246536e-02</internalNodes><leafValues>-0.1110 0.5923</leafValues></_>
<_><internalNodes>0 -1 53 -1.27728656e-03</internalNodes><leafValues>0.3334 -0.1522</leafValues></_>
<_><internalNodes>0 -1 54 9.01976600e-04</internalNodes><leafValues>0.0855 -0.6903</leafValues></_>
<_><internalNodes>0 -1 55 1.56426802e-03</internalNodes><leafValues>-0.1306 0.3752</leafValues></_>
<_><internalNodes>0 -1 56 -3.67812812e-02</internalNodes><leafValues>0.4284 -0.1090</leafValues></_>
<_><internalNodes>0 -1 57 -6.93784095e-04</internalNodes><leafValues>-0.5892 0.0930</leafValues></_>
<_><internalNodes>0 -1 58 -7.35189766e-04</internalNodes><leafValues>0.3429 -0.2132</leafValues></_>
<_><internalNodes>0 -1 59 -2.66352966e-02</internalNodes><leafValues>0.3948 -0.1052</leafValues></_>
<_><internalNodes>0 -1 60 1.86359324e-03</internalNodes><leafValues>0.0769 -0.5923</leafValues></_>
<_><internalNodes>0 -1 61 -7.62895681e-04</internalNodes><leafValues>0.3098 -0.1402</leafValues></_>
<_><internalNodes>0 -1 62 1.25047565e-03</internalNodes><leafValues>-0.1864 0.3169</leafValues></_>
<_><internalNodes>0 -1 63 6.20151870e-04</internalNodes><leafValues>0.0824 -0.5396</leafValues></_>
<_><internalNodes>0 -1 64 -9.43356194e-04</internalNodes><leafValues>-0.6419 0.0642</leafValues></_>
<_><internalNodes>0 -1 65 3.01319733e-03</internalNodes><leafValues>-0.1449 0.3291</leafValues></_>
<_><internalNodes>0 -1 66 9.40018892e-03</internalNodes><leafValues>-0.1194 0.4402</leafValues></_>
<_><internalNodes>0 -1 67 -9.58858058e-04</internalNodes><leafValues>-0.4706 0.1104</leafValues></_>
<_><internalNodes>0 -1 68 5.30071184e-03</internalNodes><leafValues>-0.1305 0.3229</leafValues></_>
<_><internalNodes>0 -1 69 3.50813270e-02</internalNodes><leafValues>0.0813 -0.5062</leafValues></_>
<_><internalNodes>0 -1 70 8.43888614e-04</internalNodes><leafValues>0.0789 -0.4885</leafValues></_>
<_><internalNodes>0 -1 71 7.36469403e-03</internalNodes><leafValues>-0.1319 0.3098</leafValues></_>
<_><internalNodes>0 -1 72 -1.03583746e-03</internalNodes><leafValues>0.2907 -0.1533</leafValues></_>
<_><internalNodes>0 -1 73 -1.55003741e-03</internalNodes><leafValues>-0.7209 0.0580</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>36</maxWeakCount><stageThreshold>-1.483550</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 74 -3.76321748e-03</internalNodes><leafValues>0.4086 -0.2284</leafValues></_>
<_><internalNodes>0 -1 75 -6.19288087e-02</internalNodes><leafValues>0.3842 -0.1911</leafValues></_>
<_><internalNodes>0 -1 76 2.20747013e-03</internalNodes><leafValues>-0.1347 0.4497</leafValues></_>
<_><internalNodes>0 -1 77 -1.23076048e-03</internalNodes><leafValues>0.4253 -0.1699</leafValues></_>
<_><internalNodes>0 -1 78 1.63344443e-02</internalNodes><leafValues>-0.1412 0.3503</leafValues></_>
<_><internalNodes>0 -1 79 8.77646729e-04</internalNodes><leafValues>-0.1497 0.3431</leafValues></_>
<_><internalNodes>0 -1 80 -8.24722927e-04</internalNodes><leafValues>-0.6449 0.0771</leafValues></_>
<_><internalNodes>0 -1 81 -5.43310493e-03</internalNodes><leafValues>0.3351 -0.1435</leafValues></_>
<_><internalNodes>0 -1 82 -1.45631935e-03</internalNodes><leafValues>-0.7372 0.0589</leafValues></_>
<_><internalNodes>0 -1 83 8.92220996e-04</internalNodes><leafValues>0.0613 -0.6339</leafValues></_>
<_><internalNodes>0 -1 84 3.47153470e-03</internalNodes><leafValues>-0.1386 0.3211</leafValues></_>
<_><internalNodes>0 -1 85 -5.37509099e-03</internalNodes><leafValues>0.3743 -0.1126</leafValues></_>
<_><internalNodes>0 -1 86 3.90872657e-02</internalNodes><leafValues>-0.1048 0.4094</leafValues></_>
<_><internalNodes>0 -1 87 -2.99921185e-02</internalNodes><leafValues>0.3424 -0.1557</leafValues></_>
<_><internalNodes>0 -1 88 -3.90320318e-03</internalNodes><leafValues>-0.7188 0.0572</leafValues></_>
<_><internalNodes>0 -1 89 -3.83452140e-03</internalNodes><leafValues>0.4036 -0.1655</leafValues></_>
<_><internalNodes>0 -1 90 -1.37676448e-02</internalNodes><leafValues>0.4078 -0.0973</leafValues></_>
<_><internalNodes>0 -1 91 3.85370478e-03</internalNodes><leafValues>-0.1373 0.3376</leafValues></_>
<_><internalNodes>0 -1 92 6.44783080e-02</internalNodes><leafValues>0.0699 -0.6009</leafValues></_>
<_><internalNodes>0 -1 93 -3.38506177e-02</internalNodes><leafValues>-0.4718 0.0768</leafValues></_>
<_><internalNodes>0 -1 94 1.42890960e-02</internalNodes><leafValues>-0.1588 0.3603</leafValues></_>
<_><internalNodes>0 -1 95 -1.13160880e-02</internalNodes><leafValues>-0.8012 0.0446</leafValues></_>
<_><internalNodes>0 -1 96 -6.55205622e-02</internalNodes><leafValues>-0.7536 0.0521</leafValues></_>
<_><internalNodes>0 -1 97 -6.07298687e-04</internalNodes><leafValues>-0.5618 0.0573</leafValues></_>
<_><internalNodes>0 -1 98 5.18376194e-03</internalNodes><leafValues>0.0566 -0.6118</leafValues></_>
<_><internalNodes>0 -1 99 6.10498711e-03</internalNodes><leafValues>-0.1338 0.2778</leafValues></_>
<_><internalNodes>0 -1 100 -6.84868544e-03</internalNodes><leafValues>0.3536 -0.1369</leafValues></_>
<_><internalNodes>0 -1 101 -1.53956003e-03</internalNodes><leafValues>-0.7523 0.0499</leafValues></_>
<_><internalNodes>0 -1 102 -5.78612555e-04</internalNodes><leafValues>0.2672 -0.1346</leafValues></_>
<_><internalNodes>0 -1 103 -6.19689301e-02</internalNodes><leafValues>-0.6384 0.0563</leafValues></_>
<_><internalNodes>0 -1 104 -5.14648762e-03</internalNodes><leafValues>-0.5504 0.0590</leafValues></_>
<_><internalNodes>0 -1 105 2.61443667e-03</internalNodes><leafValues>0.0431 -0.6870</leafValues></_>
<_><internalNodes>0 -1 106 1.40342070e-03</internalNodes><leafValues>0.0632 -0.4468</leafValues></_>
<_><internalNodes>0 -1 107 -1.56274135e-03</internalNodes><leafValues>-0.5489 0.0530</leafValues></_>
<_><internalNodes>0 -1 108 -3.44710611e-03</internalNodes><leafValues>0.3353 -0.1056</leafValues></_>
<_><internalNodes>0 -1 109 5.70008717e-03</internalNodes><leafValues>-0.0883 0.4525</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>43</maxWeakCount><stageThreshold>-1.382550</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 110 -1.03135929e-01</internalNodes><leafValues>0.3917 -0.2255</leafValues></_>
<_><internalNodes>0 -1 111 4.84083779e-04</internalNodes><leafValues>-0.1689 0.3231</leafValues></_>
<_><internalNodes>0 -1 112 4.91087139e-03</internalNodes><leafValues>-0.1158 0.4711</leafValues></_>
<_><internalNodes>0 -1 113 -9.25347209e-04</internalNodes><leafValues>0.4118 -0.1540</leafValues></_>
<_><internalNodes>0 -1 114 1.38139240e-02</internalNodes><leafValues>-0.1103 0.4245</leafValues></_>
<_><internalNodes>0 -1 115 -3.40749882e-03</internalNodes><leafValues>0.4381 -0.1458</leafValues></_>
<_><internalNodes>0 -1 116 -1.15141664e-02</internalNodes><leafValues>0.4134 -0.1190</leafValues></_>
<_><internalNodes>0 -1 117 8.04672483e-04</internalNodes><leafValues>0.0704 -0.5901</leafValues></_>
<_><internalNodes>0 -1 118 -9.77399349e-02</internalNodes><leafValues>0.3988 -0.1150</leafValues></_>
<_><internalNodes>0 -1 119 -1.20312609e-02</internalNodes><leafValues>0.3296 -0.1169</leafValues></_>
<_><internalNodes>0 -1 120 6.22214004e-03</internalNodes><leafValues>-0.1052 0.3544</leafValues></_>
<_><internalNodes>0 -1 121 2.59669460e-02</internalNodes><leafValues>0.0515 -0.6832</leafValues></_>
<_><internalNodes>0 -1 122 4.31645289e-03</internalNodes><leafValues>-0.1266 0.3147</leafValues></_>
<_><internalNodes>0 -1 123 6.81227297e-02</internalNodes><leafValues>-0.1344 0.3278</leafValues></_>
<_><internalNodes>0 -1 124 7.66801648e-04</internalNodes><leafValues>-0.1397 0.3094</leafValues></_>
<_><internalNodes>0 -1 125 -1.98051706e-02</internalNodes><leafValues>0.3963 -0.0799</leafValues></_>
<_><internalNodes>0 -1 126 -2.70222127e-03</internalNodes><leafValues>0.2588 -0.1574</leafValues></_>
<_><internalNodes>0 -1 127 2.39394158e-02</internalNodes><leafValues>-0.1351 0.2413</leafValues></_>
<_><internalNodes>0 -1 128 2.88007129e-03</internalNodes><leafValues>0.0691 -0.5046</leafValues></_>
<_><internalNodes>0 -1 129 -9.72719863e-04</internalNodes><leafValues>0.2625 -0.1232</leafValues></_>
<_><internalNodes>0 -1 130 -4.63925041e-02</internalNodes><leafValues>-0.6032 0.0558</leafValues></_>
<_><internalNodes>0 -1 131 -1.79533362e-02</internalNodes><leafValues>-0.6798 0.0406</leafValues></_>
<_><internalNodes>0 -1 132 7.96887092e-04</internalNodes><leafValues>-0.1723 0.3007</leafValues></_>
<_><internalNodes>0 -1 133 -1.22346194e-03</internalNodes><leafValues>-0.6583 0.0581</leafValues></_>
<_><internalNodes>0 -1 134 3.28411348e-03</internalNodes><leafValues>-0.1268 0.2516</leafValues></_>
<_><internalNodes>0 -1 135 -4.83938493e-04</internalNodes><leafValues>0.2417 -0.1248</leafValues></_>
<_><internalNodes>0 -1 136 7.26620667e-04</internalNodes><leafValues>-0.1606 0.3132</leafValues></_>
<_><internalNodes>0 -1 137 2.58746371e-03</internalNodes><leafValues>0.0745 -0.4477</leafValues></_>
<_><internalNodes>0 -1 138 2.32978404e-01</internalNodes><leafValues>-0.0711 0.5741</leafValues></_>
<_><internalNodes>0 -1 139 -1.31991762e-03</internalNodes><leafValues>-0.4663 0.0761</leafValues></_>
<_><internalNodes>0 -1 140 -3.34590524e-02</internalNodes><leafValues>0.2843 -0.1350</leafValues></_>
<_><internalNodes>0 -1 141 9.55855474e-04</internalNodes><leafValues>0.0968 -0.4582</leafValues></_>
<_><internalNodes>0 -1 142 -1.91181898e-03</internalNodes><leafValues>0.2493 -0.1322</leafValues></_>
<_><internalNodes>0 -1 143 -1.96872465e-03</internalNodes><leafValues>-0.3956 0.0829</leafValues></_>
<_><internalNodes>0 -1 144 -1.95617992e-02</internalNodes><leafValues>0.4608 -0.0693</leafValues></_>
<_><internalNodes>0 -1 145 -1.63836672e-03</internalNodes><leafValues>-0.5860 0.0590</leafValues></_>
<_><internalNodes>0 -1 146 -2.85834074e-04</internalNodes><leafValues>0.2280 -0.1482</leafValues></_>
<_><internalNodes>0 -1 147 -4.82046511e-04</internalNodes><leafValues>0.2504 -0.0999</leafValues></_>
<_><internalNodes>0 -1 148 -4.45699319e-02</internalNodes><leafValues>-0.6693 0.0452</leafValues></_>
<_><internalNodes>0 -1 149 -5.35571482e-04</internalNodes><leafValues>0.2468 -0.1114</leafValues></_>
<_><internalNodes>0 -1 150 -1.02116056e-02</internalNodes><leafValues>0.4305 -0.0670</leafValues></_>
<_><internalNodes>0 -1 151 5.10863028e-04</internalNodes><leafValues>-0.0989 0.2421</leafValues></_>
<_><internalNodes>0 -1 152 4.45440784e-03</internalNodes><leafValues>0.0495 -0.5903</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>50</maxWeakCount><stageThreshold>-1.385250</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 153 -5.91589697e-03</internalNodes><leafValues>0.2989 -0.2297</leafValues></_>
<_><internalNodes>0 -1 154 -3.33821699e-02</internalNodes><leafValues>0.3748 -0.1502</leafValues></_>
<_><internalNodes>0 -1 155 6.19107857e-04</internalNodes><leafValues>-0.1440 0.2646</leafValues></_>
<_><internalNodes>0 -1 156 -5.57424724e-02</internalNodes><leafValues>0.3118 -0.1309</leafValues></_>
<_><internalNodes>0 -1 157 -1.00154988e-03</internalNodes><leafValues>0.3748 -0.1565</leafValues></_>
<_><internalNodes>0 -1 158 4.79595214e-02</internalNodes><leafValues>-0.1399 0.2445</leafValues></_>
<_><internalNodes>0 -1 159 9.25892219e-03</internalNodes><leafValues>-0.0918 0.3619</leafValues></_>
<_><internalNodes>0 -1 160 -2.10259715e-03</internalNodes><leafValues>-0.5152 0.0719</leafValues></_>
<_><internalNodes>0 -1 161 1.03698485e-03</internalNodes><leafValues>-0.1282 0.3091</leafValues></_>
<_><internalNodes>0 -1 162 7.02049583e-04</internalNodes><leafValues>-0.1645 0.2695</leafValues></_>
<_><internalNodes>0 -1 163 -1.66993774e-03</internalNodes><leafValues>0.3599 -0.0998</leafValues></_>
<_><internalNodes>0 -1 164 3.58179137e-02</internalNodes><leafValues>0.0614 -0.4800</leafValues></_>
<_><internalNodes>0 -1 165 -1.23811774e-02</internalNodes><leafValues>0.2796 -0.1137</leafValues></_>
<_><internalNodes>0 -1 166 6.97184633e-03</internalNodes><leafValues>0.0523 -0.6287</leafValues></_>
<_><internalNodes>0 -1 167 1.28298998e-03</internalNodes><leafValues>-0.1227 0.2513</leafValues></_>
<_><internalNodes>0 -1 168 -2.14748085e-03</internalNodes><leafValues>0.3307 -0.1326</leafValues></_>
<_><internalNodes>0 -1 169 2.73011699e-02</internalNodes><leafValues>-0.0970 0.3437</leafValues></_>
<_><internalNodes>0 -1 170 7.28781521e-03</internalNodes><leafValues>-0.1010 0.2721</leafValues></_>
<_><internalNodes>0 -1 171 -2.60996707e-02</internalNodes><leafValues>-0.5083 0.0652</leafValues></_>
<_><internalNodes>0 -1 172 4.98487148e-04</internalNodes><leafValues>0.0590 -0.4332</leafValues></_>
<_><internalNodes>0 -1 173 5.64003363e-03</internalNodes><leafValues>0.0403 -0.6711</leafValues></_>
<_><internalNodes>0 -1 174 4.18971181e-02</internalNodes><leafValues>-0.1005 0.4328</leafValues></_>
<_><internalNodes>0 -1 175 -6.29241951e-03</internalNodes><leafValues>-0.5874 0.0517</leafValues></_>
<_><internalNodes>0 -1 176 -3.74046154e-04</internalNodes><leafValues>0.2033 -0.1319</leafValues></_>
<_><internalNodes>0 -1 177 1.82143785e-03</internalNodes><leafValues>-0.1287 0.1959</leafValues></_>
<_><internalNodes>0 -1 178 1.82888191e-03</internalNodes><leafValues>0.0637 -0.4255</leafValues></_>
<_><internalNodes>0 -1 179 3.95087898e-02</internalNodes><leafValues>-0.1037 0.2713</leafValues></_>
<_><internalNodes>0 -1 180 1.80513831e-03</internalNodes><leafValues>0.0371 -0.7838</leafValues></_>
<_><internalNodes>0 -1 181 -2.18278263e-03</internalNodes><leafValues>0.2817 -0.0947</leafValues></_>
<_><internalNodes>0 -1 182 -9.65647697e-02</internalNodes><leafValues>0.2336 -0.1108</leafValues></_>
<_><internalNodes>0 -1 183 3.10169533e-02</internalNodes><leafValues>-0.0986 0.2865</leafValues></_>
<_><internalNodes>0 -1 184 1.57634839e-02</internalNodes><leafValues>-0.0930 0.3454</leafValues></_>
<_><internalNodes>0 -1 185 6.26747962e-03</internalNodes><leafValues>0.0331 -0.7786</leafValues></_>
<_><internalNodes>0 -1 186 1.30112562e-03</internalNodes><leafValues>-0.1194 0.2152</leafValues></_>
<_><internalNodes>0 -1 187 -1.50643848e-02</internalNodes><leafValues>0.3578 -0.0732</leafValues></_>
<_><internalNodes>0 -1 188 6.92323968e-03</internalNodes><leafValues>-0.0851 0.3015</leafValues></_>
<_><internalNodes>0 -1 189 1.04474753e-01</internalNodes><leafValues>0.0600 -0.4421</leafValues></_>
<_><internalNodes>0 -1 190 -4.43386566e-03</internalNodes><leafValues>0.3894 -0.0726</leafValues></_>
<_><internalNodes>0 -1 191 -1.78332627e-03</internalNodes><leafValues>0.1905 -0.1129</leafValues></_>
<_><internalNodes>0 -1 192 -6.30102865e-03</internalNodes><leafValues>0.3000 -0.0956</leafValues></_>
<_><internalNodes>0 -1 193 -5.06116375e-02</internalNodes><leafValues>-0.5613 0.0538</leafValues></_>
<_><internalNodes>0 -1 194 3.02164257e-03</internalNodes><leafValues>-0.1140 0.2150</leafValues></_>
<_><internalNodes>0 -1 195 7.95778818e-03</internalNodes><leafValues>0.0383 -0.6144</leafValues></_>
<_><internalNodes>0 -1 196 8.53078440e-04</internalNodes><leafValues>-0.1200 0.2123</leafValues></_>
<_><internalNodes>0 -1 197 -2.90542468e-03</internalNodes><leafValues>0.2069 -0.1152</leafValues></_>
<_><internalNodes>0 -1 198 -2.25061248e-03</internalNodes><leafValues>-0.7452 0.0336</leafValues></_>
<_><internalNodes>0 -1 199 -3.28960223e-03</internalNodes><leafValues>-0.7500 0.0230</leafValues></_>
<_><internalNodes>0 -1 200 5.50171919e-03</internalNodes><leafValues>0.0742 -0.2425</leafValues></_>
<_><internalNodes>0 -1 201 -2.67227553e-02</internalNodes><leafValues>-0.5352 0.0353</leafValues></_>
<_><internalNodes>0 -1 202 -5.29553741e-03</internalNodes><leafValues>-0.5791 0.0376</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>57</maxWeakCount><stageThreshold>-1.452850</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 203 -3.31442356e-02</internalNodes><leafValues>0.3411 -0.2302</leafValues></_>
<_><internalNodes>0 -1 204 -1.17204517e-01</internalNodes><leafValues>0.3712 -0.1049</leafValues></_>
<_><internalNodes>0 -1 205 -5.49140759e-03</internalNodes><leafValues>-0.8404 0.0432</leafValues></_>
<_><internalNodes>0 -1 206 8.78751278e-03</internalNodes><leafValues>-0.1686 0.1984</leafValues></_>
<_><internalNodes>0 -1 207 -1.23614073e-03</internalNodes><leafValues>0.3502 -0.1143</leafValues></_>
<_><internalNodes>0 -1 208 8.23586434e-03</internalNodes><leafValues>-0.1067 0.3069</leafValues></_>
<_><internalNodes>0 -1 209 1.25401746e-03</internalNodes><leafValues>-0.1035 0.2857</leafValues></_>
<_><internalNodes>0 -1 210 -3.76908481e-03</internalNodes><leafValues>0.2850 -0.1179</leafValues></_>
<_><internalNodes>0 -1 211 1.86746679e-02</internalNodes><leafValues>0.0447 -0.6839</leafValues></_>
<_><internalNodes>0 -1 212 -1.33923799e-01</internalNodes><leafValues>-0.3527 0.0682</leafValues></_>
<_><internalNodes>0 -1 213 6.06733747e-03</internalNodes><leafValues>0.0417 -0.6271</leafValues></_>
<_><internalNodes>0 -1 214 -3.35876830e-03</internalNodes><leafValues>0.2718 -0.0893</leafValues></_>
<_><internalNodes>0 -1 215 2.63146684e-03</internalNodes><leafValues>-0.1022 0.2681</leafValues></_>
<_><internalNodes>0 -1 216 -2.02224292e-02</internalNodes><leafValues>0.2469 -0.0977</leafValues></_>
<_><internalNodes>0 -1 217 1.54324323e-02</internalNodes><leafValues>-0.0884 0.2861</leafValues></_>
<_><internalNodes>0 -1 218 4.66812849e-02</internalNodes><leafValues>0.0349 -0.6519</leafValues></_>
<_><internalNodes>0 -1 219 1.09835248e-03</internalNodes><leafValues>-0.1046 0.2421</leafValues></_>
<_><internalNodes>0 -1 220 -7.69736245e-04</internalNodes><leafValues>-0.4928 0.0523</leafValues></_>
<_><internalNodes>0 -1 221 -1.99473649e-03</internalNodes><leafValues>0.1918 -0.1359</leafValues></_>
<_><internalNodes>0 -1 222 -2.71216240e-02</internalNodes><leafValues>-0.7117 0.0301</leafValues></_>
<_><internalNodes>0 -1 223 -1.09025277e-03</internalNodes><leafValues>-0.4429 0.0539</leafValues></_>
<_><internalNodes>0 -1 224 3.00283730e-03</internalNodes><leafValues>-0.0907 0.2571</leafValues></_>
<_><internalNodes>0 -1 225 -3.60422395e-03</internalNodes><leafValues>-0.5853 0.0389</leafValues></_>
<_><internalNodes>0 -1 226 -1.99988950e-03</internalNodes><leafValues>0.2399 -0.1050</leafValues></_>
<_><internalNodes>0 -1 227 -2.33243965e-03</internalNodes><leafValues>0.2768 -0.1231</leafValues></_>
<_><internalNodes>0 -1 228 -1.00539336e-02</internalNodes><leafValues>-0.5841 0.0432</leafValues></_>
<_><internalNodes>0 -1 229 -6.90034125e-04</internalNodes><leafValues>-0.4021 0.0752</leafValues></_>
<_><internalNodes>0 -1 230 2.23808549e-03</internalNodes><leafValues>-0.1351 0.2505</leafValues></_>
<_><internalNodes>0 -1 231 1.71782915e-03</internalNodes><leafValues>0.0334 -0.6369</leafValues></_>
<_><internalNodes>0 -1 232 -1.10390440e-01</internalNodes><leafValues>-0.4792 0.0434</leafValues></_>
<_><internalNodes>0 -1 233 -4.71419189e-04</internalNodes><leafValues>0.1806 -0.1124</leafValues></_>
<_><internalNodes>0 -1 234 1.23170204e-03</internalNodes><leafValues>-0.1086 0.2275</leafValues></_>
<_><internalNodes>0 -1 235 -4.27509565e-03</internalNodes><leafValues>-0.5363 0.0402</leafValues></_>
<_><internalNodes>0 -1 236 7.29503110e-04</internalNodes><leafValues>-0.0898 0.2180</leafValues></_>
<_><internalNodes>0 -1 237 -2.32276246e-02</internalNodes><leafValues>0.2323 -0.0801</leafValues></_>
<_><internalNodes>0 -1 238 1.88974990e-03</internalNodes><leafValues>0.0336 -0.5848</leafValues></_>
<_><internalNodes>0 -1 239 -3.13578546e-03</internalNodes><leafValues>0.2775 -0.1047</leafValues></_>
<_><internalNodes>0 -1 240 8.44878331e-03</internalNodes><leafValues>-0.0676 0.3143</leafValues></_>
<_><internalNodes>0 -1 241 -1.92659050e-02</internalNodes><leafValues>-0.4406 0.0527</leafValues></_>
<_><internalNodes>0 -1 242 -2.26000696e-03</internalNodes><leafValues>0.1808 -0.1079</leafValues></_>
<_><internalNodes>0 -1 243 4.34167311e-03</internalNodes><leafValues>-0.1264 0.1795</leafValues></_>
<_><internalNodes>0 -1 244 9.17175040e-03</internalNodes><leafValues>0.0390 -0.5852</leafValues></_>
<_><internalNodes>0 -1 245 3.98727134e-03</internalNodes><leafValues>-0.1004 0.2271</leafValues></_>
<_><internalNodes>0 -1 246 5.90685289e-04</internalNodes><leafValues>-0.1030 0.1933</leafValues></_>
<_><internalNodes>0 -1 247 1.33157568e-03</internalNodes><leafValues>0.0567 -0.4722</leafValues></_>
<_><internalNodes>0 -1 248 -1.10933743e-02</internalNodes><leafValues>0.2389 -0.0952</leafValues></_>
<_><internalNodes>0 -1 249 1.76131725e-02</internalNodes><leafValues>0.0309 -0.6653</leafValues></_>
<_><internalNodes>0 -1 250 3.52423266e-03</internalNodes><leafValues>-0.0940 0.2294</leafValues></_>
<_><internalNodes>0 -1 251 2.54878104e-01</internalNodes><leafValues>-0.0532 0.3828</leafValues></_>
<_><internalNodes>0 -1 252 8.63583758e-03</internalNodes><leafValues>0.0397 -0.5229</leafValues></_>
<_><internalNodes>0 -1 253 3.91755253e-02</internalNodes><leafValues>0.0308 -0.5883</leafValues></_>
<_><internalNodes>0 -1 254 -3.04193422e-03</internalNodes><leafValues>0.2285 -0.0978</leafValues></_>
<_><internalNodes>0 -1 255 1.70894712e-03</internalNodes><leafValues>-0.1048 0.1802</leafValues></_>
<_><internalNodes>0 -1 256 -1.19320629e-03</internalNodes><leafValues>-0.5214 0.0423</leafValues></_>
<_><internalNodes>0 -1 257 3.14609241e-03</internalNodes><leafValues>0.0208 -0.7250</leafValues></_>
<_><internalNodes>0 -1 258 -1.13318982e-02</internalNodes><leafValues>-0.7150 0.0207</leafValues></_>
<_><internalNodes>0 -1 259 1.05027139e-01</internalNodes><leafValues>0.0236 -0.6624</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>64</maxWeakCount><stageThreshold>-1.374950</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 260 1.13951042e-02</internalNodes><leafValues>-0.2101 0.2274</leafValues></_>
<_><internalNodes>0 -1 261 4.27009463e-02</internalNodes><leafValues>-0.1639 0.2780</leafValues></_>
<_><internalNodes>0 -1 262 -1.61038525e-03</internalNodes><leafValues>0.3206 -0.0964</leafValues></_>
<_><internalNodes>0 -1 263 -1.63039900e-02</internalNodes><leafValues>0.2815 -0.1139</leafValues></_>
<_><internalNodes>0 -1 264 -1.64645761e-02</internalNodes><leafValues>0.2742 -0.1069</leafValues></_>
<_><internalNodes>0 -1 265 -6.33678399e-04</internalNodes><leafValues>0.2306 -0.1297</leafValues></_>
<_><internalNodes>0 -1 266 1.03644095e-03</internalNodes><leafValues>-0.1183 0.2533</leafValues></_>
<_><internalNodes>0 -1 267 -1.17885508e-03</internalNodes><leafValues>0.2799 -0.1419</leafValues></_>
<_><internalNodes>0 -1 268 1.11211650e-03</internalNodes><leafValues>0.0515 -0.5380</leafValues></_>
<_><internalNodes>0 -1 269 8.39015990e-02</internalNodes><leafValues>-0.0813 0.3562</leafValues></_>
<_><internalNodes>0 -1 270 9.60943103e-03</internalNodes><leafValues>-0.0948 0.3087</leafValues></_>
<_><internalNodes>0 -1 271 1.67919695e-03</internalNodes><leafValues>0.0592 -0.4769</leafValues></_>
<_><internalNodes>0 -1 272 -1.01836398e-03</internalNodes><leafValues>0.1927 -0.1347</leafValues></_>
<_><internalNodes>0 -1 273 9.69441608e-04</internalNodes><leafValues>-0.1052 0.2283</leafValues></_>
<_><internalNodes>0 -1 274 1.20928492e-02</internalNodes><leafValues>0.0398 -0.6464</leafValues></_>
<_><internalNodes>0 -1 275 -4.10202844e-03</internalNodes><leafValues>-0.6709 0.0325</leafValues></_>
<_><internalNodes>0 -1 276 -8.67823255e-04</internalNodes><leafValues>-0.5526 0.0395</leafValues></_>
<_><internalNodes>0 -1 277 -1.42295472e-03</internalNodes><leafValues>0.2134 -0.1266</leafValues></_>
<_><internalNodes>0 -1 278 -4.24803495e-02</internalNodes><leafValues>0.4305 -0.0536</leafValues></_>
<_><internalNodes>0 -1 279 1.90031156e-03</internalNodes><leafValues>-0.1206 0.2234</leafValues></_>
<_><internalNodes>0 -1 280 8.71510059e-03</internalNodes><leafValues>-0.1158 0.2376</leafValues></_>
<_><internalNodes>0 -1 281 9.96323302e-04</internalNodes><leafValues>-0.1345 0.1630</leafValues></_>
<_><internalNodes>0 -1 282 4.75112349e-03</internalNodes><leafValues>-0.1005 0.2076</leafValues></_>
<_><internalNodes>0 -1 283 3.67288813e-02</internalNodes><leafValues>0.0328 -0.7259</leafValues></_>
<_><internalNodes>0 -1 284 1.06382929e-02</internalNodes><leafValues>-0.0654 0.3866</leafValues></_>
<_><internalNodes>0 -1 285 6.95790291e-01</internalNodes><leafValues>-0.0615 0.3790</leafValues></_>
<_><internalNodes>0 -1 286 6.35947846e-03</internalNodes><leafValues>0.0372 -0.5991</leafValues></_>
<_><internalNodes>0 -1 287 -3.91603075e-03</internalNodes><leafValues>0.2710 -0.1002</leafValues></_>
<_><internalNodes>0 -1 288 -3.28908190e-02</internalNodes><leafValues>-0.6643 0.0359</leafValues></_>
<_><internalNodes>0 -1 289 -3.09509337e-02</internalNodes><leafValues>0.3038 -0.0643</leafValues></_>
<_><internalNodes>0 -1 290 -1.72577240e-03</internalNodes><leafValues>-0.3713 0.0619</leafValues></_>
<_><internalNodes>0 -1 291 1.07021816e-03</internalNodes><leafValues>-0.1120 0.2230</leafValues></_>
<_><internalNodes>0 -1 292 -3.07769477e-02</internalNodes><leafValues>0.2708 -0.0900</leafValues></_>
<_><internalNodes>0 -1 293 3.92797589e-03</internalNodes><leafValues>-0.0994 0.2195</leafValues></_>
<_><internalNodes>0 -1 294 -2.36752853e-02</internalNodes><leafValues>-0.6616 0.0341</leafValues></_>
<_><internalNodes>0 -1 295 1.06159039e-03</internalNodes><leafValues>-0.1219 0.1871</leafValues></_>
<_><internalNodes>0 -1 296 2.00780341e-03</internalNodes><leafValues>0.0383 -0.6653</leafValues></_>
<_><internalNodes>0 -1 297 -2.39255559e-03</internalNodes><leafValues>-0.5237 0.0356</leafValues></_>
<_><internalNodes>0 -1 298 2.74881497e-02</internalNodes><leafValues>0.0397 -0.4690</leafValues></_>
<_><internalNodes>0 -1 299 -2.26182193e-02</internalNodes><leafValues>0.2869 -0.0788</leafValues></_>
<_><internalNodes>0 -1 300 4.63761017e-03</internalNodes><leafValues>0.0297 -0.6648</leafValues></_>
<_><internalNodes>0 -1 301 9.28033143e-04</internalNodes><leafValues>-0.1069 0.1823</leafValues></_>
<_><internalNodes>0 -1 302 9.31385905e-03</internalNodes><leafValues>-0.0984 0.2022</leafValues></_>
<_><internalNodes>0 -1 303 -2.07767859e-02</internalNodes><leafValues>-0.6267 0.0308</leafValues></_>
<_><internalNodes>0 -1 304 -4.07012925e-03</internalNodes><leafValues>0.2313 -0.0844</leafValues></_>
<_><internalNodes>0 -1 305 6.11594878e-04</internalNodes><leafValues>-0.1080 0.1690</leafValues></_>
<_><internalNodes>0 -1 306 -1.10599864e-03</internalNodes><leafValues>0.1902 -0.0981</leafValues></_>
<_><internalNodes>0 -1 307 -8.60453397e-03</internalNodes><leafValues>-0.7287 0.0287</leafValues></_>
<_><internalNodes>0 -1 308 -2.58505903e-03</internalNodes><leafValues>-0.4506 0.0402</leafValues></_>
<_><internalNodes>0 -1 309 3.41592357e-03</internalNodes><leafValues>-0.1034 0.2101</leafValues></_>
<_><internalNodes>0 -1 310 -4.28813696e-03</internalNodes><leafValues>0.2033 -0.0924</leafValues></_>
<_><internalNodes>0 -1 311 -1.44664031e-02</internalNodes><leafValues>-0.6201 0.0298</leafValues></_>
<_><internalNodes>0 -1 312 4.94866446e-03</internalNodes><leafValues>-0.0932 0.2298</leafValues></_>
<_><internalNodes>0 -1 313 1.93188712e-03</internalNodes><leafValues>-0.0790 0.2264</leafValues></_>
<_><internalNodes>0 -1 314 -4.15829895e-03</internalNodes><leafValues>-0.6133 0.0304</leafValues></_>
<_><internalNodes>0 -1 315 1.44065768e-02</internalNodes><leafValues>-0.1181 0.1568</leafValues></_>
<_><internalNodes>0 -1 316 6.06231391e-04</internalNodes><leafValues>-0.1167 0.1656</leafValues></_>
<_><internalNodes>0 -1 317 -1.95969827e-02</internalNodes><leafValues>-0.6145 0.0332</leafValues></_>
<_><internalNodes>0 -1 318 2.10270792e-01</internalNodes><leafValues>0.0338 -0.4444</leafValues></_>
<_><internalNodes>0 -1 319 -1.28595233e-02</internalNodes><leafValues>-0.4476 0.0351</leafValues></_>
<_><internalNodes>0 -1 320 -1.64156873e-03</internalNodes><leafValues>0.1861 -0.0879</leafValues></_>
<_><internalNodes>0 -1 321 -4.69236225e-02</internalNodes><leafValues>0.3248 -0.0479</leafValues></_>
<_><internalNodes>0 -1 322 1.01519637e-02</internalNodes><leafValues>0.0670 -0.2813</leafValues></_>
<_><internalNodes>0 -1 323 -2.11634487e-03</internalNodes><leafValues>0.2261 -0.0794</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>71</maxWeakCount><stageThreshold>-1.422750</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 324 6.02328479e-02</internalNodes><leafValues>-0.1723 0.2927</leafValues></_>
<_><internalNodes>0 -1 325 1.86456323e-01</internalNodes><leafValues>-0.1100 0.2911</leafValues></_>
<_><internalNodes>0 -1 326 -4.19880748e-02</internalNodes><leafValues>0.3722 -0.0686</leafValues></_>
<_><internalNodes>0 -1 327 -1.18632272e-01</internalNodes><leafValues>0.2374 -0.1316</leafValues></_>
<_><internalNodes>0 -1 328 2.27346867e-02</internalNodes><leafValues>-0.1284 0.2103</leafValues></_>
<_><internalNodes>0 -1 329 -1.88618200e-03</internalNodes><leafValues>0.2921 -0.0969</leafValues></_>
<_><internalNodes>0 -1 330 -7.42813805e-04</internalNodes><leafValues>-0.5279 0.0442</leafValues></_>
<_><internalNodes>0 -1 331 -7.65389949e-03</internalNodes><leafValues>0.2555 -0.0898</leafValues></_>
<_><internalNodes>0 -1 332 2.76080333e-03</internalNodes><leafValues>-0.0953 0.2620</leafValues></_>
<_><internalNodes>0 -1 333 -1.21525628e-03</internalNodes><leafValues>-0.5371 0.0459</leafValues></_>
<_><internalNodes>0 -1 334 3.33737582e-03</internalNodes><leafValues>-0.1161 0.1815</leafValues></_>
<_><internalNodes>0 -1 335 -8.20936561e-02</internalNodes><leafValues>0.2742 -0.0779</leafValues></_>
<_><internalNodes>0 -1 336 7.15613365e-04</internalNodes><leafValues>-0.0881 0.2750</leafValues></_>
<_><internalNodes>0 -1 337 3.17201251e-03</internalNodes><leafValues>0.0302 -0.7528</leafValues></_>
<_><internalNodes>0 -1 338 2.32966095e-02</internalNodes><leafValues>-0.0989 0.2220</leafValues></_>
<_><internalNodes>0 -1 339 4.17609932e-04</internalNodes><leafValues>0.0586 -0.3729</leafValues></_>
<_><internalNodes>0 -1 340 -5.38102258e-03</internalNodes><leafValues>-0.2700 0.0774</leafValues></_>
<_><internalNodes>0 -1 341 -8.07212200e-04</internalNodes><leafValues>-0.3502 0.0614</leafValues></_>
<_><internalNodes>0 -1 342 4.61000949e-03</internalNodes><leafValues>-0.1155 0.2255</leafValues></_>
<_><internalNodes>0 -1 343 -1.51804343e-01</internalNodes><leafValues>0.4829 -0.0451</leafValues></_>
<_><internalNodes>0 -1 344 1.90373044e-02</internalNodes><leafValues>0.0330 -0.7422</leafValues></_>
<_><internalNodes>0 -1 345 9.45376232e-04</internalNodes><leafValues>-0.1332 0.2379</leafValues></_>
<_><internalNodes>0 -1 346 -1.10185891e-03</internalNodes><leafValues>0.2461 -0.0881</leafValues></_>
<_><internalNodes>0 -1 347 5.59474900e-03</internalNodes><leafValues>-0.1141 0.1963</leafValues></_>
<_><internalNodes>0 -1 348 -1.48368180e-02</internalNodes><leafValues>-0.6169 0.0325</leafValues></_>
<_><internalNodes>0 -1 349 -1.05519453e-03</internalNodes><leafValues>-0.4227 0.0557</leafValues></_>
<_><internalNodes>0 -1 350 -8.49152170e-03</internalNodes><leafValues>-0.5546 0.0355</leafValues></_>
<_><internalNodes>0 -1 351 3.81896943e-02</internalNodes><leafValues>-0.0550 0.3905</leafValues></_>
<_><internalNodes>0 -1 352 -5.78656420e-03</internalNodes><leafValues>0.2247 -0.0870</leafValues></_>
<_><internalNodes>0 -1 353 6.32237177e-04</internalNodes><leafValues>-0.0931 0.2108</leafValues></_>
<_><internalNodes>0 -1 354 -3.82537348e-03</internalNodes><leafValues>-0.7113 0.0262</leafValues></_>
<_><internalNodes>0 -1 355 1.40283606e-03</internalNodes><leafValues>0.0252 -0.5964</leafValues></_>
<_><internalNodes>0 -1 356 1.20161613e-03</internalNodes><leafValues>0.0327 -0.5150</leafValues></_>
<_><internalNodes>0 -1 357 -3.58997751e-03</internalNodes><leafValues>0.2837 -0.0689</leafValues></_>
<_><internalNodes>0 -1 358 7.24093989e-02</internalNodes><leafValues>0.0346 -0.4953</leafValues></_>
<_><internalNodes>0 -1 359 5.78525476e-04</internalNodes><leafValues>-0.1087 0.1636</leafValues></_>
<_><internalNodes>0 -1 360 -8.55630264e-04</internalNodes><leafValues>0.2079 -0.1221</leafValues></_>
<_><internalNodes>0 -1 361 3.57469022e-02</internalNodes><leafValues>-0.0480 0.3409</leafValues></_>
<_><internalNodes>0 -1 362 -1.17251575e-02</internalNodes><leafValues>0.1608 -0.1650</leafValues></_>
<_><internalNodes>0 -1 363 3.28424312e-02</internalNodes><leafValues>0.0404 -0.5028</leafValues></_>
<_><internalNodes>0 -1 364 7.76158273e-02</internalNodes><leafValues>0.0359 -0.4642</leafValues></_>
<_><internalNodes>0 -1 365 3.94072309e-02</internalNodes><leafValues>0.0165 -0.8084</leafValues></_>
<_><internalNodes>0 -1 366 5.91402873e-04</internalNodes><leafValues>-0.1138 0.1709</leafValues></_>
<_><internalNodes>0 -1 367 -2.30825320e-03</internalNodes><leafValues>0.2125 -0.0913</leafValues></_>
<_><internalNodes>0 -1 368 -7.89584816e-02</internalNodes><leafValues>-0.6911 0.0252</leafValues></_>
<_><internalNodes>0 -1 369 -7.19195232e-04</internalNodes><leafValues>0.1679 -0.0990</leafValues></_>
<_><internalNodes>0 -1 370 3.49676237e-04</internalNodes><leafValues>-0.1378 0.2207</leafValues></_>
<_><internalNodes>0 -1 371 -2.99854064e-03</internalNodes><leafValues>-0.6694 0.0271</leafValues></_>
<_><internalNodes>0 -1 372 -1.53699256e-02</internalNodes><leafValues>-0.6439 0.0272</leafValues></_>
<_><internalNodes>0 -1 373 1.24369971e-02</internalNodes><leafValues>-0.0710 0.2533</leafValues></_>
<_><internalNodes>0 -1 374 4.51808795e-03</internalNodes><leafValues>-0.0898 0.1884</leafValues></_>
<_><internalNodes>0 -1 375 9.72999819e-03</internalNodes><leafValues>0.0409 -0.4616</leafValues></_>
<_><internalNodes>0 -1 376 3.28134792e-03</internalNodes><leafValues>0.0293 -0.6312</leafValues></_>
<_><internalNodes>0 -1 377 -1.80901494e-04</internalNodes><leafValues>0.1690 -0.1093</leafValues></_>
<_><internalNodes>0 -1 378 -2.15765201e-02</internalNodes><leafValues>-0.2920 0.0560</leafValues></_>
<_><internalNodes>0 -1 379 -2.75469385e-03</internalNodes><leafValues>0.1679 -0.0993</leafValues></_>
<_><internalNodes>0 -1 380 -4.21832502e-03</internalNodes><leafValues>0.1993 -0.0911</leafValues></_>
<_><internalNodes>0 -1 381 2.09138822e-03</internalNodes><leafValues>0.0341 -0.5913</leafValues></_>
<_><internalNodes>0 -1 382 2.93133827e-03</internalNodes><leafValues>0.0256 -0.5625</leafValues></_>
<_><internalNodes>0 -1 383 -3.14826937e-03</internalNodes><leafValues>-0.5216 0.0253</leafValues></_>
<_><internalNodes>0 -1 384 -4.13082540e-03</internalNodes><leafValues>0.1704 -0.0892</leafValues></_>
<_><internalNodes>0 -1 385 -2.67889956e-03</internalNodes><leafValues>-0.5319 0.0309</leafValues></_>
<_><internalNodes>0 -1 386 1.39826909e-03</internalNodes><leafValues>-0.1000 0.1727</leafValues></_>
<_><internalNodes>0 -1 387 -3.89664248e-03</internalNodes><leafValues>0.1656 -0.0911</leafValues></_>
<_><internalNodes>0 -1 388 1.32618472e-03</internalNodes><leafValues>-0.0831 0.2077</leafValues></_>
<_><internalNodes>0 -1 389 5.62280416e-02</internalNodes><leafValues>0.0267 -0.7287</leafValues></_>
<_><internalNodes>0 -1 390 -2.44221464e-03</internalNodes><leafValues>0.1710 -0.1008</leafValues></_>
<_><internalNodes>0 -1 391 -5.12580387e-04</internalNodes><leafValues>0.1777 -0.1038</leafValues></_>
<_><internalNodes>0 -1 392 9.02372412e-04</internalNodes><leafValues>-0.0958 0.1952</leafValues></_>
<_><internalNodes>0 -1 393 -2.37423070e-02</internalNodes><leafValues>-0.4266 0.0369</leafValues></_>
<_><internalNodes>0 -1 394 3.38615384e-03</internalNodes><leafValues>0.0508 -0.2980</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>78</maxWeakCount><stageThreshold>-1.397350</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 395 -2.84288153e-02</internalNodes><leafValues>0.3412 -0.1681</leafValues></_>
<_><internalNodes>0 -1 396 3.22344527e-03</internalNodes><leafValues>-0.0751 0.3113</leafValues></_>
<_><internalNodes>0 -1 397 4.74578235e-04</internalNodes><leafValues>-0.1157 0.2391</leafValues></_>
<_><internalNodes>0 -1 398 2.29778513e-03</internalNodes><leafValues>-0.1301 0.2158</leafValues></_>
<_><internalNodes>0 -1 399 8.29804223e-04</internalNodes><leafValues>0.0627 -0.3270</leafValues></_>
<_><internalNodes>0 -1 400 -2.77409777e-02</internalNodes><leafValues>-0.3563 0.0667</leafValues></_>
<_><internalNodes>0 -1 401 2.80643953e-03</internalNodes><leafValues>0.0218 -0.7543</leafValues></_>
<_><internalNodes>0 -1 402 1.18007697e-03</internalNodes><leafValues>-0.1066 0.2419</leafValues></_>
<_><internalNodes>0 -1 403 -2.77802348e-03</internalNodes><leafValues>0.1649 -0.1351</leafValues></_>
<_><internalNodes>0 -1 404 2.83348840e-03</internalNodes><leafValues>0.0507 -0.3951</leafValues></_>
<_><internalNodes>0 -1 405 -1.71240466e-03</internalNodes><leafValues>-0.5284 0.0317</leafValues></_>
<_><internalNodes>0 -1 406 -4.34570946e-04</internalNodes><leafValues>0.1830 -0.1268</leafValues></_>
<_><internalNodes>0 -1 407 -4.86798119e-04</internalNodes><leafValues>0.2038 -0.0955</leafValues></_>
<_><internalNodes>0 -1 408 -1.06179342e-03</internalNodes><leafValues>0.2607 -0.0905</leafValues></_>
<_><internalNodes>0 -1 409 5.67055680e-03</internalNodes><leafValues>-0.1120 0.2136</leafValues></_>
<_><internalNodes>0 -1 410 6.70154035e-01</internalNodes><leafValues>-0.0776 0.2743</leafValues></_>
<_><internalNodes>0 -1 411 9.82091576e-03</internalNodes><leafValues>-0.0791 0.3005</leafValues></_>
<_><internalNodes>0 -1 412 -2.13343818e-02</internalNodes><leafValues>-0.6620 0.0323</leafValues></_>
<_><internalNodes>0 -1 413 -1.54132862e-03</internalNodes><leafValues>0.2017 -0.1004</leafValues></_>
<_><internalNodes>0 -1 414 3.14345025e-03</internalNodes><leafValues>-0.0945 0.2335</leafValues></_>
<_><internalNodes>0 -1 415 2.71379016e-03</internalNodes><leafValues>0.0446 -0.3984</leafValues></_>
<_><internalNodes>0 -1 416 7.56792165e-03</internalNodes><leafValues>0.0314 -0.5718</leafValues></_>
<_><internalNodes>0 -1 417 1.03324838e-03</internalNodes><leafValues>-0.0910 0.2198</leafValues></_>
<_><internalNodes>0 -1 418 3.90822766e-04</internalNodes><leafValues>0.0513 -0.3460</leafValues></_>
<_><internalNodes>0 -1 419 6.75532967e-04</internalNodes><leafValues>-0.1167 0.1732</leafValues></_>
<_><internalNodes>0 -1 420 3.41467094e-03</internalNodes><leafValues>-0.0782 0.2241</leafValues></_>
<_><internalNodes>0 -1 421 -1.88547559e-03</internalNodes><leafValues>0.1638 -0.0991</leafValues></_>
<_><internalNodes>0 -1 422 -4.56221215e-03</internalNodes><leafValues>-0.3973 0.0430</leafValues></_>
<_><internalNodes>0 -1 423 -2.47147866e-03</internalNodes><leafValues>0.1751 -0.0960</leafValues></_>
<_><internalNodes>0 -1 424 -8.84252042e-03</internalNodes><leafValues>-0.6334 0.0276</leafValues></_>
<_><internalNodes>0 -1 425 2.74399295e-03</internalNodes><leafValues>-0.0996 0.2001</leafValues></_>
<_><internalNodes>0 -1 426 -8.73533264e-03</internalNodes><leafValues>0.2477 -0.0800</leafValues></_>
<_><internalNodes>0 -1 427 -4.08209395e-04</internalNodes><leafValues>0.1810 -0.1018</leafValues></_>
<_><internalNodes>0 -1 428 -1.00015765e-02</internalNodes><leafValues>-0.6276 0.0283</leafValues></_>
<_><internalNodes>0 -1 429 6.90245628e-03</internalNodes><leafValues>-0.0845 0.1773</leafValues></_>
<_><internalNodes>0 -1 430 2.63092853e-03</internalNodes><leafValues>0.0353 -0.5418</leafValues></_>
<_><internalNodes>0 -1 431 -3.80561920e-04</internalNodes><leafValues>-0.3663 0.0463</leafValues></_>
<_><internalNodes>0 -1 432 1.08527299e-02</internalNodes><leafValues>0.0257 -0.5775</leafValues></_>
<_><internalNodes>0 -1 433 1.14170089e-03</internalNodes><leafValues>-0.1416 0.1117</leafValues></_>
<_><internalNodes>0 -1 434 4.51251864e-03</internalNodes><leafValues>-0.0922 0.1912</leafValues></_>
<_><internalNodes>0 -1 435 3.38280946e-03</internalNodes><leafValues>-0.0641 0.2325</leafValues></_>
<_><internalNodes>0 -1 436 -9.59700271e-02</internalNodes><leafValues>0.2318 -0.0674</leafValues></_>
<_><internalNodes>0 -1 437 -7.47380778e-04</internalNodes><leafValues>0.2353 -0.0685</leafValues></_>
<_><internalNodes>0 -1 438 -1.66461803e-03</internalNodes><leafValues>-0.3854 0.0450</leafValues></_>
<_><internalNodes>0 -1 439 -2.80650333e-03</internalNodes><leafValues>0.1536 -0.0997</leafValues></_>
<_><internalNodes>0 -1 440 -1.21201232e-01</internalNodes><leafValues>0.4179 -0.0374</leafValues></_>
<_><internalNodes>0 -1 441 2.22654566e-02</internalNodes><leafValues>0.0558 -0.3028</leafValues></_>
<_><internalNodes>0 -1 442 2.21970491e-03</internalNodes><leafValues>0.0327 -0.4520</leafValues></_>
<_><internalNodes>0 -1 443 -7.63333440e-02</internalNodes><leafValues>0.1530 -0.0886</leafValues></_>
<_><internalNodes>0 -1 444 -3.00946832e-03</internalNodes><leafValues>0.2251 -0.0684</leafValues></_>
<_><internalNodes>0 -1 445 5.72657436e-02</internalNodes><leafValues>-0.0630 0.2640</leafValues></_>
<_><internalNodes>0 -1 446 2.02124240e-03</internalNodes><leafValues>0.0421 -0.4212</leafValues></_>
<_><internalNodes>0 -1 447 1.47658400e-04</internalNodes><leafValues>-0.1048 0.1646</leafValues></_>
<_><internalNodes>0 -1 448 2.97593176e-02</internalNodes><leafValues>-0.1201 0.1334</leafValues></_>
<_><internalNodes>0 -1 449 8.55451729e-03</internalNodes><leafValues>0.0258 -0.6559</leafValues></_>
<_><internalNodes>0 -1 450 4.93318541e-04</internalNodes><leafValues>0.0411 -0.3576</leafValues></_>
<_><internalNodes>0 -1 451 -8.28264281e-03</internalNodes><leafValues>0.2246 -0.0748</leafValues></_>
<_><internalNodes>0 -1 452 -6.26522973e-02</internalNodes><leafValues>-0.5070 0.0301</leafValues></_>
<_><internalNodes>0 -1 453 -4.40979237e-03</internalNodes><leafValues>-0.5409 0.0272</leafValues></_>
<_><internalNodes>0 -1 454 -8.27664882e-03</internalNodes><leafValues>0.2059 -0.0786</leafValues></_>
<_><internalNodes>0 -1 455 4.78711352e-03</internalNodes><leafValues>-0.0784 0.1985</leafValues></_>
<_><internalNodes>0 -1 456 -4.29188833e-03</internalNodes><leafValues>0.1672 -0.0784</leafValues></_>
<_><internalNodes>0 -1 457 3.86385340e-03</internalNodes><leafValues>0.0224 -0.5776</leafValues></_>
<_><internalNodes>0 -1 458 4.25326452e-03</internalNodes><leafValues>-0.0955 0.2006</leafValues></_>
<_><internalNodes>0 -1 459 1.01109669e-01</internalNodes><leafValues>0.0391 -0.3609</leafValues></_>
<_><internalNodes>0 -1 460 1.88247412e-02</internalNodes><leafValues>0.0174 -0.6875</leafValues></_>
<_><internalNodes>0 -1 461 -1.14520509e-02</internalNodes><leafValues>0.2507 -0.0593</leafValues></_>
<_><internalNodes>0 -1 462 -6.72160089e-03</internalNodes><leafValues>0.1864 -0.0715</leafValues></_>
<_><internalNodes>0 -1 463 1.72785074e-02</internalNodes><leafValues>-0.0544 0.2833</leafValues></_>
<_><internalNodes>0 -1 464 4.12502047e-03</internalNodes><leafValues>0.0323 -0.4828</leafValues></_>
<_><internalNodes>0 -1 465 3.29788961e-02</internalNodes><leafValues>0.0195 -0.6190</leafValues></_>
<_><internalNodes>0 -1 466 -4.73639965e-02</internalNodes><leafValues>-0.9147 0.0112</leafValues></_>
<_><internalNodes>0 -1 467 1.44505262e-01</internalNodes><leafValues>0.0163 -0.6377</leafValues></_>
<_><internalNodes>0 -1 468 8.57156962e-02</internalNodes><leafValues>0.0252 -0.5114</leafValues></_>
<_><internalNodes>0 -1 469 6.92548789e-03</internalNodes><leafValues>-0.0718 0.1871</leafValues></_>
<_><internalNodes>0 -1 470 1.80010013e-02</internalNodes><leafValues>0.0204 -0.6336</leafValues></_>
<_><internalNodes>0 -1 471 3.83944064e-03</internalNodes><leafValues>-0.0828 0.1378</leafValues></_>
<_><internalNodes>0 -1 472 -1.05855567e-03</internalNodes><leafValues>-0.4678 0.0290</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>85</maxWeakCount><stageThreshold>-1.328550</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 473 4.67933267e-02</internalNodes><leafValues>-0.1301 0.3740</leafValues></_>
<_><internalNodes>0 -1 474 3.46793234e-02</internalNodes><leafValues>-0.1779 0.1932</leafValues></_>
<_><internalNodes>0 -1 475 -3.07307169e-02</internalNodes><leafValues>0.3365 -0.0601</leafValues></_>
<_><internalNodes>0 -1 476 2.62218267e-02</internalNodes><leafValues>-0.0891 0.2711</leafValues></_>
<_><internalNodes>0 -1 477 -4.67858464e-02</internalNodes><leafValues>0.2970 -0.0569</leafValues></_>
<_><internalNodes>0 -1 478 4.72163484e-02</internalNodes><leafValues>-0.0743 0.2318</leafValues></_>
<_><internalNodes>0 -1 479 3.21139395e-03</internalNodes><leafValues>-0.0827 0.1912</leafValues></_>
<_><internalNodes>0 -1 480 6.61453977e-03</internalNodes><leafValues>-0.0511 0.4479</leafValues></_>
<_><internalNodes>0 -1 481 4.73112799e-04</internalNodes><leafValues>-0.1217 0.2184</leafValues></_>
<_><internalNodes>0 -1 482 9.37960111e-04</internalNodes><leafValues>0.0494 -0.4743</leafValues></_>
<_><internalNodes>0 -1 483 -1.92764029e-03</internalNodes><leafValues>0.1923 -0.1226</leafValues></_>
<_><internalNodes>0 -1 484 -1.51573075e-03</internalNodes><leafValues>-0.4704 0.0388</leafValues></_>
<_><internalNodes>0 -1 485 -1.74698159e-02</internalNodes><leafValues>-0.4985 0.0384</leafValues></_>
<_><internalNodes>0 -1 486 2.55352817e-03</internalNodes><leafValues>-0.1004 0.1629</leafValues></_>
<_><internalNodes>0 -1 487 -9.34393704e-03</internalNodes><leafValues>-0.7014 0.0277</leafValues></_>
<_><internalNodes>0 -1 488 4.74722125e-04</internalNodes><leafValues>-0.0936 0.1960</leafValues></_>
<_><internalNodes>0 -1 489 8.34588776e-04</internalNodes><leafValues>0.0317 -0.4375</leafValues></_>
<_><internalNodes>0 -1 490 9.82078724e-03</internalNodes><leafValues>0.0229 -0.6871</leafValues></_>
<_><internalNodes>0 -1 491 -1.29250810e-03</internalNodes><leafValues>-0.4150 0.0380</leafValues></_>
<_><internalNodes>0 -1 492 -6.24519633e-03</internalNodes><leafValues>-0.5115 0.0295</leafValues></_>
<_><internalNodes>0 -1 493 2.53301449e-02</internalNodes><leafValues>0.0282 -0.4995</leafValues></_>
<_><internalNodes>0 -1 494 -2.66392902e-03</internalNodes><leafValues>0.1600 -0.1079</leafValues></_>
<_><internalNodes>0 -1 495 -1.10350642e-03</internalNodes><leafValues>0.2081 -0.0759</leafValues></_>
<_><internalNodes>0 -1 496 9.09155235e-04</internalNodes><leafValues>-0.1148 0.1729</leafValues></_>
<_><internalNodes>0 -1 497 5.33480663e-04</internalNodes><leafValues>0.0550 -0.2723</leafValues></_>
<_><internalNodes>0 -1 498 -5.15411980e-03</internalNodes><leafValues>-0.5120 0.0273</leafValues></_>
<_><internalNodes>0 -1 499 -8.17831606e-03</internalNodes><leafValues>0.1859 -0.0917</leafValues></_>
<_><internalNodes>0 -1 500 -4.96297330e-03</internalNodes><leafValues>0.2205 -0.0732</leafValues></_>
<_><internalNodes>0 -1 501 -3.11424881e-02</internalNodes><leafValues>0.1425 -0.1098</leafValues></_>
<_><internalNodes>0 -1 502 -4.69830260e-03</internalNodes><leafValues>0.2057 -0.0893</leafValues></_>
<_><internalNodes>0 -1 503 2.01694109e-02</internalNodes><leafValues>0.0241 -0.6314</leafValues></_>
<_><internalNodes>0 -1 504 2.19017267e-04</internalNodes><leafValues>-0.0917 0.1571</leafValues></_>
<_><internalNodes>0 -1 505 2.26134509e-02</internalNodes><leafValues>0.0322 -0.4643</leafValues></_>
<_><internalNodes>0 -1 506 1.92596428e-02</internalNodes><leafValues>0.0242 -0.6049</leafValues></_>
<_><internalNodes>0 -1 507 1.81893352e-03</internalNodes><leafValues>-0.0837 0.1635</leafValues></_>
<_><internalNodes>0 -1 508 6.88478351e-04</internalNodes><leafValues>-0.1111 0.1636</leafValues></_>
<_><internalNodes>0 -1 509 5.53684309e-04</internalNodes><leafValues>-0.0902 0.1745</leafValues></_>
<_><internalNodes>0 -1 510 1.31996209e-03</internalNodes><leafValues>0.0483 -0.3476</leafValues></_>
<_><internalNodes>0 -1 511 -8.17603432e-04</internalNodes><leafValues>0.1542 -0.0950</leafValues></_>
<_><internalNodes>0 -1 512 -2.53091380e-03</internalNodes><leafValues>0.1588 -0.0847</leafValues></_>
<_><internalNodes>0 -1 513 1.65554322e-03</internalNodes><leafValues>-0.0805 0.1592</leafValues></_>
<_><internalNodes>0 -1 514 -6.02700561e-02</internalNodes><leafValues>-0.4992 0.0343</leafValues></_>
<_><internalNodes>0 -1 515 1.28273666e-03</internalNodes><leafValues>-0.0927 0.1600</leafValues></_>
<_><internalNodes>0 -1 516 -2.49174237e-03</internalNodes><leafValues>0.1452 -0.1002</leafValues></_>
<_><internalNodes>0 -1 517 4.88394946e-02</internalNodes><leafValues>0.0410 -0.4639</leafValues></_>
<_><internalNodes>0 -1 518 -5.85491396e-03</internalNodes><leafValues>0.1889 -0.0772</leafValues></_>
<_><internalNodes>0 -1 519 5.13899885e-03</internalNodes><leafValues>-0.0572 0.2442</leafValues></_>
<_><internalNodes>0 -1 520 -1.08475201e-02</internalNodes><leafValues>0.1945 -0.0715</leafValues></_>
<_><internalNodes>0 -1 521 7.89647922e-04</internalNodes><leafValues>0.0510 -0.2924</leafValues></_>
<_><internalNodes>0 -1 522 -1.09095639e-03</internalNodes><leafValues>-0.3816 0.0480</leafValues></_>
<_><internalNodes>0 -1 523 2.22125798e-02</internalNodes><leafValues>-0.0746 0.1852</leafValues></_>
<_><internalNodes>0 -1 524 3.54523435e-02</internalNodes><leafValues>0.0174 -0.7610</leafValues></_>
<_><internalNodes>0 -1 525 -5.49709797e-03</internalNodes><leafValues>0.1820 -0.0883</leafValues></_>
<_><internalNodes>0 -1 526 -1.30109303e-03</internalNodes><leafValues>0.1662 -0.0871</leafValues></_>
<_><internalNodes>0 -1 527 3.45354453e-02</internalNodes><leafValues>0.0311 -0.4249</leafValues></_>
<_><internalNodes>0 -1 528 -4.56716400e-04</internalNodes><leafValues>0.1567 -0.0912</leafValues></_>
<_><internalNodes>0 -1 529 3.66911441e-02</internalNodes><leafValues>-0.1243 0.1052</leafValues></_>
<_><internalNodes>0 -1 530 4.61427495e-04</internalNodes><leafValues>-0.0697 0.2173</leafValues></_>
<_><internalNodes>0 -1 531 8.71981494e-04</internalNodes><leafValues>0.0441 -0.3062</leafValues></_>
<_><internalNodes>0 -1 532 3.04454938e-04</internalNodes><leafValues>-0.0784 0.1801</leafValues></_>
<_><internalNodes>0 -1 533 7.28406478e-03</internalNodes><leafValues>0.0275 -0.5242</leafValues></_>
<_><internalNodes>0 -1 534 1.49928089e-02</internalNodes><leafValues>0.0171 -0.6715</leafValues></_>
<_><internalNodes>0 -1 535 2.54369304e-02</internalNodes><leafValues>-0.0535 0.2468</leafValues></_>
<_><internalNodes>0 -1 536 -2.65697315e-02</internalNodes><leafValues>0.1580 -0.0777</leafValues></_>
<_><internalNodes>0 -1 537 8.02073255e-03</internalNodes><leafValues>0.0144 -0.7900</leafValues></_>
<_><internalNodes>0 -1 538 1.00465398e-03</internalNodes><leafValues>-0.0619 0.2071</leafValues></_>
<_><internalNodes>0 -1 539 8.99143517e-03</internalNodes><leafValues>-0.0689 0.1786</leafValues></_>
<_><internalNodes>0 -1 540 -5.47098815e-02</internalNodes><leafValues>-0.6732 0.0184</leafValues></_>
<_><internalNodes>0 -1 541 1.83377191e-02</internalNodes><leafValues>-0.0598 0.2192</leafValues></_>
<_><internalNodes>0 -1 542 3.34070064e-03</internalNodes><leafValues>-0.0736 0.1641</leafValues></_>
<_><internalNodes>0 -1 543 -2.76327312e-01</internalNodes><leafValues>0.1934 -0.0636</leafValues></_>
<_><internalNodes>0 -1 544 -1.37309879e-02</internalNodes><leafValues>0.2085 -0.0695</leafValues></_>
<_><internalNodes>0 -1 545 6.51692227e-03</internalNodes><leafValues>-0.0673 0.1837</leafValues></_>
<_><internalNodes>0 -1 546 -1.57918222e-02</internalNodes><leafValues>-0.5792 0.0241</leafValues></_>
<_><internalNodes>0 -1 547 -1.36222690e-03</internalNodes><leafValues>0.1758 -0.1037</leafValues></_>
<_><internalNodes>0 -1 548 -2.60167476e-02</internalNodes><leafValues>-0.6177 0.0240</leafValues></_>
<_><internalNodes>0 -1 549 -1.02815554e-02</internalNodes><leafValues>-0.2221 0.0502</leafValues></_>
<_><internalNodes>0 -1 550 -3.50237708e-03</internalNodes><leafValues>-0.4923 0.0221</leafValues></_>
<_><internalNodes>0 -1 551 -2.04415619e-03</internalNodes><leafValues>0.1677 -0.0765</leafValues></_>
<_><internalNodes>0 -1 552 4.26632166e-03</internalNodes><leafValues>-0.0816 0.1664</leafValues></_>
<_><internalNodes>0 -1 553 2.24733576e-02</internalNodes><leafValues>0.0160 -0.7843</leafValues></_>
<_><internalNodes>0 -1 554 5.00172377e-03</internalNodes><leafValues>-0.0861 0.1437</leafValues></_>
<_><internalNodes>0 -1 555 -9.68771987e-04</internalNodes><leafValues>-0.4027 0.0282</leafValues></_>
<_><internalNodes>0 -1 556 -5.76929599e-02</internalNodes><leafValues>-0.4585 0.0250</leafValues></_>
<_><internalNodes>0 -1 557 -4.31189686e-03</internalNodes><leafValues>-0.7671 0.0163</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>92</maxWeakCount><stageThreshold>-1.225750</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 558 1.13047063e-02</internalNodes><leafValues>-0.1340 0.2915</leafValues></_>
<_><internalNodes>0 -1 559 2.80003250e-02</internalNodes><leafValues>-0.1362 0.2530</leafValues></_>
<_><internalNodes>0 -1 560 -8.45192373e-03</internalNodes><leafValues>0.2596 -0.0767</leafValues></_>
<_><internalNodes>0 -1 561 -7.22832745e-04</internalNodes><leafValues>-0.4154 0.0424</leafValues></_>
<_><internalNodes>0 -1 562 6.70810696e-04</internalNodes><leafValues>-0.1089 0.2269</leafValues></_>
<_><internalNodes>0 -1 563 -3.18914130e-02</internalNodes><leafValues>0.3104 -0.0745</leafValues></_>
<_><internalNodes>0 -1 564 1.57432303e-01</internalNodes><leafValues>-0.0351 0.4373</leafValues></_>
<_><internalNodes>0 -1 565 -6.59888238e-03</internalNodes><leafValues>0.2436 -0.0919</leafValues></_>
<_><internalNodes>0 -1 566 3.32693569e-03</internalNodes><leafValues>-0.0842 0.1840</leafValues></_>
<_><internalNodes>0 -1 567 6.08016271e-04</internalNodes><leafValues>0.0434 -0.3993</leafValues></_>
<_><internalNodes>0 -1 568 -5.92440367e-03</internalNodes><leafValues>0.2245 -0.0690</leafValues></_>
<_><internalNodes>0 -1 569 3.89784016e-03</internalNodes><leafValues>-0.0788 0.2190</leafValues></_>
<_><internalNodes>0 -1 570 2.15596892e-03</internalNodes><leafValues>0.0313 -0.5596</leafValues></_>
<_><internalNodes>0 -1 571 -4.81984438e-03</internalNodes><leafValues>-0.4430 0.0332</leafValues></_>
<_><internalNodes>0 -1 572 -9.70955472e-04</internalNodes><leafValues>0.1882 -0.0854</leafValues></_>
<_><internalNodes>0 -1 573 2.10332870e-03</internalNodes><leafValues>-0.0973 0.1531</leafValues></_>
<_><internalNodes>0 -1 574 -5.99031337e-03</internalNodes><leafValues>0.3090 -0.0533</leafValues></_>
<_><internalNodes>0 -1 575 -2.57595163e-03</internalNodes><leafValues>-0.6382 0.0256</leafValues></_>
<_><internalNodes>0 -1 576 3.26478183e-02</internalNodes><leafValues>-0.0611 0.2492</leafValues></_>
<_><internalNodes>0 -1 577 -1.99771225e-02</internalNodes><leafValues>0.1552 -0.1738</leafValues></_>
<_><internalNodes>0 -1 578 3.39375734e-02</internalNodes><leafValues>0.0224 -0.6582</leafValues></_>
<_><internalNodes>0 -1 579 -1.91525742e-03</internalNodes><leafValues>0.1822 -0.0883</leafValues></_>
<_><internalNodes>0 -1 580 9.34178010e-04</internalNodes><leafValues>-0.1056 0.1714</leafValues></_>
<_><internalNodes>0 -1 581 -4.20667976e-03</internalNodes><leafValues>0.1561 -0.0916</leafValues></_>
<_><internalNodes>0 -1 582 -1.45292487e-02</internalNodes><leafValues>-0.6553 0.0293</leafValues></_>
<_><internalNodes>0 -1 583 1.20875519e-03</internalNodes><leafValues>0.0273 -0.4825</leafValues></_>
<_><internalNodes>0 -1 584 -9.11282282e-03</internalNodes><leafValues>-0.6412 0.0199</leafValues></_>
<_><internalNodes>0 -1 585 1.78918988e-03</internalNodes><leafValues>-0.1093 0.1687</leafValues></_>
<_><internalNodes>0 -1 586 6.75022881e-03</internalNodes><leafValues>0.0245 -0.5849</leafValues></_>
<_><internalNodes>0 -1 587 2.06721947e-04</internalNodes><leafValues>-0.1050 0.1373</leafValues></_>
<_><internalNodes>0 -1 588 1.55262277e-03</internalNodes><leafValues>-0.0974 0.1383</leafValues></_>
<_><internalNodes>0 -1 589 5.99738676e-04</internalNodes><leafValues>-0.0893 0.1627</leafValues></_>
<_><internalNodes>0 -1 590 -2.70754984e-03</internalNodes><leafValues>-0.3013 0.0513</leafValues></_>
<_><internalNodes>0 -1 591 2.05887668e-03</internalNodes><leafValues>-0.0790 0.1718</leafValues></_>
<_><internalNodes>0 -1 592 -1.49026379e-01</internalNodes><leafValues>-0.4165 0.0304</leafValues></_>
<_><internalNodes>0 -1 593 -1.61194708e-03</internalNodes><leafValues>0.1842 -0.0893</leafValues></_>
<_><internalNodes>0 -1 594 5.38206194e-04</internalNodes><leafValues>0.0742 -0.2339</leafValues></_>
<_><internalNodes>0 -1 595 -7.07762036e-03</internalNodes><leafValues>-0.5175 0.0283</leafValues></_>
<_><internalNodes>0 -1 596 -3.17842327e-03</internalNodes><leafValues>0.1876 -0.0870</leafValues></_>
<_><internalNodes>0 -1 597 1.78597514e-02</internalNodes><leafValues>0.0238 -0.5040</leafValues></_>
<_><internalNodes>0 -1 598 1.44693255e-03</internalNodes><leafValues>-0.0966 0.1602</leafValues></_>
<_><internalNodes>0 -1 599 1.48373283e-03</internalNodes><leafValues>-0.0802 0.1451</leafValues></_>
<_><internalNodes>0 -1 600 -3.29856724e-02</internalNodes><leafValues>-0.6058 0.0192</leafValues></_>
<_><internalNodes>0 -1 601 8.49622302e-03</internalNodes><leafValues>0.0232 -0.4641</leafValues></_>
<_><internalNodes>0 -1 602 2.71744654e-03</internalNodes><leafValues>-0.0638 0.2070</leafValues></_>
<_><internalNodes>0 -1 603 5.41028976e-02</internalNodes><leafValues>-0.0460 0.2672</leafValues></_>
<_><internalNodes>0 -1 604 -1.22550549e-03</internalNodes><leafValues>-0.3261 0.0434</leafValues></_>
<_><internalNodes>0 -1 605 -1.10003427e-02</internalNodes><leafValues>0.1956 -0.0631</leafValues></_>
<_><internalNodes>0 -1 606 -3.72904167e-02</internalNodes><leafValues>-0.4014 0.0360</leafValues></_>
<_><internalNodes>0 -1 607 -1.67708620e-02</internalNodes><leafValues>0.1253 -0.1064</leafValues></_>
<_><internalNodes>0 -1 608 1.83197379e-01</internalNodes><leafValues>0.0313 -0.4583</leafValues></_>
<_><internalNodes>0 -1 609 -1.26227895e-02</internalNodes><leafValues>-0.5244 0.0276</leafValues></_>
<_><internalNodes>0 -1 610 3.46936658e-03</internalNodes><leafValues>-0.0592 0.2296</leafValues></_>
<_><internalNodes>0 -1 611 -7.40969554e-04</internalNodes><leafValues>-0.1995 0.0626</leafValues></_>
<_><internalNodes>0 -1 612 -3.57143320e-02</internalNodes><leafValues>-0.5720 0.0187</leafValues></_>
<_><internalNodes>0 -1 613 1.36169605e-03</internalNodes><leafValues>-0.0814 0.1535</leafValues></_>
<_><internalNodes>0 -1 614 -1.57974195e-03</internalNodes><leafValues>0.1784 -0.0759</leafValues></_>
<_><internalNodes>0 -1 615 -6.66365027e-03</internalNodes><leafValues>0.1671 -0.0920</leafValues></_>
<_><internalNodes>0 -1 616 3.11554968e-03</internalNodes><leafValues>0.0272 -0.4404</leafValues></_>
<_><internalNodes>0 -1 617 -2.19819322e-03</internalNodes><leafValues>0.1871 -0.0787</leafValues></_>
<_><internalNodes>0 -1 618 -2.39158398e-03</internalNodes><leafValues>-0.5550 0.0233</leafValues></_>
<_><internalNodes>0 -1 619 -6.88026659e-04</internalNodes><leafValues>0.1619 -0.0800</leafValues></_>
<_><internalNodes>0 -1 620 8.43589194e-04</internalNodes><leafValues>-0.0878 0.1613</leafValues></_>
<_><internalNodes>0 -1 621 -1.18940137e-03</internalNodes><leafValues>0.1771 -0.0659</leafValues></_>
<_><internalNodes>0 -1 622 -3.25199366e-02</internalNodes><leafValues>-0.3799 0.0293</leafValues></_>
<_><internalNodes>0 -1 623 -1.28140533e-03</internalNodes><leafValues>-0.4429 0.0236</leafValues></_>
<_><internalNodes>0 -1 624 1.89401954e-02</internalNodes><leafValues>0.0190 -0.5361</leafValues></_>
<_><internalNodes>0 -1 625 -3.68076377e-04</internalNodes><leafValues>0.1247 -0.0959</leafValues></_>
<_><internalNodes>0 -1 626 2.05190037e-03</internalNodes><leafValues>0.0164 -0.7034</leafValues></_>
<_><internalNodes>0 -1 627 1.34058464e-02</internalNodes><leafValues>-0.0383 0.3321</leafValues></_>
<_><internalNodes>0 -1 628 2.43631657e-04</internalNodes><leafValues>-0.0774 0.1405</leafValues></_>
<_><internalNodes>0 -1 629 -1.55708954e-01</internalNodes><leafValues>0.2643 -0.0406</leafValues></_>
<_><internalNodes>0 -1 630 1.16149243e-03</internalNodes><leafValues>-0.0736 0.1593</leafValues></_>
<_><internalNodes>0 -1 631 1.03552546e-03</internalNodes><leafValues>0.0320 -0.3603</leafValues></_>
<_><internalNodes>0 -1 632 2.68764095e-03</internalNodes><leafValues>0.0261 -0.3923</leafValues></_>
<_><internalNodes>0 -1 633 -3.25940736e-03</internalNodes><leafValues>0.2359 -0.0575</leafValues></_>
<_><internalNodes>0 -1 634 5.25233567e-01</internalNodes><leafValues>-0.0311 0.3455</leafValues></_>
<_><internalNodes>0 -1 635 7.40481913e-03</internalNodes><leafValues>-0.0702 0.1666</leafValues></_>
<_><internalNodes>0 -1 636 3.12145799e-04</internalNodes><leafValues>-0.0907 0.1587</leafValues></_>
<_><internalNodes>0 -1 637 1.03966799e-03</internalNodes><leafValues>-0.0692 0.1566</leafValues></_>
<_><internalNodes>0 -1 638 1.95614621e-03</internalNodes><leafValues>0.0328 -0.3474</leafValues></_>
<_><internalNodes>0 -1 639 -6.52239621e-02</internalNodes><leafValues>0.1675 -0.0703</leafValues></_>
<_><internalNodes>0 -1 640 -1.46574061e-03</internalNodes><leafValues>0.1760 -0.0652</leafValues></_>
<_><internalNodes>0 -1 641 8.35160818e-03</internalNodes><leafValues>0.0187 -0.6195</leafValues></_>
<_><internalNodes>0 -1 642 -2.97623873e-02</internalNodes><leafValues>0.5060 -0.0225</leafValues></_>
<_><internalNodes>0 -1 643 2.12420467e-02</internalNodes><leafValues>0.0180 -0.7629</leafValues></_>
<_><internalNodes>0 -1 644 1.22491457e-03</internalNodes><leafValues>-0.0814 0.1640</leafValues></_>
<_><internalNodes>0 -1 645 -1.13194594e-02</internalNodes><leafValues>-0.3725 0.0262</leafValues></_>
<_><internalNodes>0 -1 646 -2.31985166e-03</internalNodes><leafValues>-0.6836 0.0164</leafValues></_>
<_><internalNodes>0 -1 647 -1.66986790e-02</internalNodes><leafValues>-0.5776 0.0165</leafValues></_>
<_><internalNodes>0 -1 648 5.19760698e-03</internalNodes><leafValues>-0.0369 0.3472</leafValues></_>
<_><internalNodes>0 -1 649 -2.54681194e-03</internalNodes><leafValues>-0.3778 0.0264</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>99</maxWeakCount><stageThreshold>-1.335450</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 650 -4.39269319e-02</internalNodes><leafValues>0.4148 -0.0899</leafValues></_>
<_><internalNodes>0 -1 651 1.52887329e-02</internalNodes><leafValues>-0.0751 0.3138</leafValues></_>
<_><internalNodes>0 -1 652 5.65118622e-04</internalNodes><leafValues>0.0640 -0.3595</leafValues></_>
<_><internalNodes>0 -1 653 9.61359218e-03</internalNodes><leafValues>-0.0695 0.2497</leafValues></_>
<_><internalNodes>0 -1 654 9.85254534e-04</internalNodes><leafValues>0.0488 -0.6062</leafValues></_>
<_><internalNodes>0 -1 655 1.84462965e-03</internalNodes><leafValues>-0.1046 0.1906</leafValues></_>
<_><internalNodes>0 -1 656 -3.27407848e-04</internalNodes><leafValues>-0.3439 0.0583</leafValues></_>
<_><internalNodes>0 -1 657 -9.52620432e-03</internalNodes><leafValues>0.2285 -0.1030</leafValues></_>
<_><internalNodes>0 -1 658 5.75666316e-04</internalNodes><leafValues>0.0549 -0.3192</leafValues></_>
<_><internalNodes>0 -1 659 3.82883288e-03</internalNodes><leafValues>-0.0805 0.1951</leafValues></_>
<_><internalNodes>0 -1 660 -2.90415585e-02</internalNodes><leafValues>0.2157 -0.0731</leafValues></_>
<_><internalNodes>0 -1 661 8.42900015e-03</internalNodes><leafValues>0.0472 -0.3761</leafValues></_>
<_><internalNodes>0 -1 662 -1.24453939e-02</internalNodes><leafValues>0.1784 -0.0849</leafValues></_>
<_><internalNodes>0 -1 663 6.08327612e-03</internalNodes><leafValues>-0.0867 0.1850</leafValues></_>
<_><internalNodes>0 -1 664 -8.12501833e-03</internalNodes><leafValues>0.3790 -0.0370</leafValues></_>
<_><internalNodes>0 -1 665 -8.34177062e-03</internalNodes><leafValues>-0.2572 0.0608</leafValues></_>
<_><internalNodes>0 -1 666 7.38402829e-04</internalNodes><leafValues>-0.0724 0.1883</leafValues></_>
<_><internalNodes>0 -1 667 4.29288112e-03</internalNodes><leafValues>-0.0826 0.1670</leafValues></_>
<_><internalNodes>0 -1 668 7.65252411e-02</internalNodes><leafValues>-0.0848 0.1472</leafValues></_>
<_><internalNodes>0 -1 669 -2.98057273e-02</internalNodes><leafValues>0.2632 -0.0500</leafValues></_>
<_><internalNodes>0 -1 670 5.46495430e-04</internalNodes><leafValues>0.0411 -0.3118</leafValues></_>
<_><internalNodes>0 -1 671 3.50455381e-03</internalNodes><leafValues>-0.0870 0.1668</leafValues></_>
<_><internalNodes>0 -1 672 5.42660430e-03</internalNodes><leafValues>-0.0702 0.2232</leafValues></_>
<_><internalNodes>0 -1 673 -3.34436744e-02</internalNodes><leafValues>-0.6562 0.0234</leafValues></_>
<_><internalNodes>0 -1 674 -2.46063806e-03</internalNodes><leafValues>0.1797 -0.0986</leafValues></_>
<_><internalNodes>0 -1 675 -2.70838104e-03</internalNodes><leafValues>0.2163 -0.0639</leafValues></_>
<_><internalNodes>0 -1 676 6.07856084e-04</internalNodes><leafValues>0.0487 -0.2740</leafValues></_>
<_><internalNodes>0 -1 677 -1.19656185e-03</internalNodes><leafValues>-0.2947 0.0382</leafValues></_>
<_><internalNodes>0 -1 678 -5.32287639e-04</internalNodes><leafValues>0.1634 -0.0829</leafValues></_>
<_><internalNodes>0 -1 679 5.76578081e-03</internalNodes><leafValues>-0.0811 0.1934</leafValues></_>
<_><internalNodes>0 -1 680 -1.58557482e-02</internalNodes><leafValues>-0.4776 0.0270</leafValues></_>
<_><internalNodes>0 -1 681 -3.65986899e-02</internalNodes><leafValues>-0.5317 0.0258</leafValues></_>
<_><internalNodes>0 -1 682 8.80065858e-02</internalNodes><leafValues>-0.0888 0.1534</leafValues></_>
<_><internalNodes>0 -1 683 -1.72862411e-03</internalNodes><leafValues>0.1433 -0.0897</leafValues></_>
<_><internalNodes>0 -1 684 2.05807760e-03</internalNodes><leafValues>-0.0597 0.2229</leafValues></_>
<_><internalNodes>0 -1 685 -4.27426398e-03</internalNodes><leafValues>0.1547 -0.0815</leafValues></_>
<_><internalNodes>0 -1 686 3.71862017e-03</internalNodes><leafValues>-0.0843 0.1644</leafValues></_>
<_><internalNodes>0 -1 687 -6.29350310e-04</internalNodes><leafValues>-0.2623 0.0467</leafValues></_>
<_><internalNodes>0 -1 688 -2.80089770e-03</internalNodes><leafValues>-0.4226 0.0254</leafValues></_>
<_><internalNodes>0 -1 689 3.99418175e-04</internalNodes><leafValues>-0.0717 0.1618</leafValues></_>
<_><internalNodes>0 -1 690 -3.86824831e-03</internalNodes><leafValues>0.1856 -0.0663</leafValues></_>
<_><internalNodes>0 -1 691 1.17693469e-03</internalNodes><leafValues>-0.0892 0.1545</leafValues></_>
<_><internalNodes>0 -1 692 3.47176660e-03</internalNodes><leafValues>0.0249 -0.4743</leafValues></_>
<_><internalNodes>0 -1 693 8.18050802e-02</internalNodes><leafValues>0.0152 -0.6538</leafValues></_>
<_><internalNodes>0 -1 694 3.73221636e-02</internalNodes><leafValues>0.0239 -0.4384</leafValues></_>
<_><internalNodes>0 -1 695 5.86475991e-03</internalNodes><leafValues>-0.0669 0.1754</leafValues></_>
<_><internalNodes>0 -1 696 2.03629024e-03</internalNodes><leafValues>0.0273 -0.5177</leafValues></_>
<_><internalNodes>0 -1 697 6.86071441e-03</internalNodes><leafValues>-0.0494 0.2839</leafValues></_>
<_><internalNodes>0 -1 698 -4.09668311e-04</internalNodes><leafValues>-0.2970 0.0444</leafValues></_>
<_><internalNodes>0 -1 699 6.34141266e-04</internalNodes><leafValues>-0.0767 0.1345</leafValues></_>
<_><internalNodes>0 -1 700 -2.84138143e-01</internalNodes><leafValues>0.3127 -0.0341</leafValues></_>
<_><internalNodes>0 -1 701 4.33837250e-03</internalNodes><leafValues>-0.0907 0.2019</leafValues></_>
<_><internalNodes>0 -1 702 2.93569826e-03</internalNodes><leafValues>-0.0748 0.1584</leafValues></_>
<_><internalNodes>0 -1 703 -6.12573698e-02</internalNodes><leafValues>-0.5629 0.0202</leafValues></_>
<_><internalNodes>0 -1 704 1.59348361e-02</internalNodes><leafValues>0.0159 -0.6364</leafValues></_>
<_><internalNodes>0 -1 705 4.24943864e-02</internalNodes><leafValues>0.0206 -0.4988</leafValues></_>
<_><internalNodes>0 -1 706 -3.48406238e-03</internalNodes><leafValues>-0.8095 0.0117</leafValues></_>
<_><internalNodes>0 -1 707 2.30157003e-03</internalNodes><leafValues>-0.0649 0.1615</leafValues></_>
<_><internalNodes>0 -1 708 -5.11369668e-04</internalNodes><leafValues>0.1885 -0.0693</leafValues></_>
<_><internalNodes>0 -1 709 -1.15526095e-03</internalNodes><leafValues>-0.2805 0.0423</leafValues></_>
<_><internalNodes>0 -1 710 7.60894036e-04</internalNodes><leafValues>0.0395 -0.2713</leafValues></_>
<_><internalNodes>0 -1 711 -1.26551278e-03</internalNodes><leafValues>0.1461 -0.0957</leafValues></_>
<_><internalNodes>0 -1 712 4.33304813e-03</internalNodes><leafValues>0.0164 -0.6339</leafValues></_>
<_><internalNodes>0 -1 713 -7.16530485e-03</internalNodes><leafValues>-0.5052 0.0200</leafValues></_>
<_><internalNodes>0 -1 714 3.96514684e-02</internalNodes><leafValues>-0.0549 0.2203</leafValues></_>
<_><internalNodes>0 -1 715 -1.91129074e-02</internalNodes><leafValues>-0.3366 0.0346</leafValues></_>
<_><internalNodes>0 -1 716 -1.93667691e-03</internalNodes><leafValues>-0.2475 0.0482</leafValues></_>
<_><internalNodes>0 -1 717 3.13117802e-02</internalNodes><leafValues>-0.0400 0.2674</leafValues></_>
<_><internalNodes>0 -1 718 2.23499984e-02</internalNodes><leafValues>0.0168 -0.6209</leafValues></_>
<_><internalNodes>0 -1 719 -3.55079211e-03</internalNodes><leafValues>0.1486 -0.0775</leafValues></_>
<_><internalNodes>0 -1 720 2.49356031e-03</internalNodes><leafValues>-0.0831 0.1254</leafValues></_>
<_><internalNodes>0 -1 721 4.53321263e-04</internalNodes><leafValues>0.0546 -0.1812</leafValues></_>
<_><internalNodes>0 -1 722 -1.20727532e-03</internalNodes><leafValues>0.1459 -0.0733</leafValues></_>
<_><internalNodes>0 -1 723 1.07895024e-02</internalNodes><leafValues>0.0179 -0.5163</leafValues></_>
<_><internalNodes>0 -1 724 3.10747046e-03</internalNodes><leafValues>0.0121 -0.7408</leafValues></_>
<_><internalNodes>0 -1 725 -1.73364859e-03</internalNodes><leafValues>0.1562 -0.0720</leafValues></_>
<_><internalNodes>0 -1 726 -3.71834412e-02</internalNodes><leafValues>-0.3102 0.0407</leafValues></_>
<_><internalNodes>0 -1 727 4.21862863e-03</internalNodes><leafValues>0.0114 -0.8371</leafValues></_>
<_><internalNodes>0 -1 728 -2.40095612e-03</internalNodes><leafValues>-0.7065 0.0136</leafValues></_>
<_><internalNodes>0 -1 729 -5.63802198e-02</internalNodes><leafValues>-0.5856 0.0136</leafValues></_>
<_><internalNodes>0 -1 730 -5.27363271e-03</internalNodes><leafValues>-0.6379 0.0127</leafValues></_>
<_><internalNodes>0 -1 731 -3.99580458e-04</internalNodes><leafValues>-0.2220 0.0572</leafValues></_>
<_><internalNodes>0 -1 732 9.73163173e-04</internalNodes><leafValues>-0.0874 0.1135</leafValues></_>
<_><internalNodes>0 -1 733 5.44616207e-03</internalNodes><leafValues>-0.0562 0.1860</leafValues></_>
<_><internalNodes>0 -1 734 4.10668785e-04</internalNodes><leafValues>0.0355 -0.2887</leafValues></_>
<_><internalNodes>0 -1 735 7.07527157e-04</internalNodes><leafValues>-0.0517 0.2012</leafValues></_>
<_><internalNodes>0 -1 736 3.70721370e-02</internalNodes><leafValues>-0.0555 0.1942</leafValues></_>
<_><internalNodes>0 -1 737 2.83915317e-04</internalNodes><leafValues>0.0441 -0.2149</leafValues></_>
<_><internalNodes>0 -1 738 -7.40688443e-02</internalNodes><leafValues>0.3198 -0.0350</leafValues></_>
<_><internalNodes>0 -1 739 -4.62097302e-03</internalNodes><leafValues>0.1627 -0.0680</leafValues></_>
<_><internalNodes>0 -1 740 -2.62772217e-02</internalNodes><leafValues>0.2205 -0.0535</leafValues></_>
<_><internalNodes>0 -1 741 1.61364451e-02</internalNodes><leafValues>-0.0993 0.1071</leafValues></_>
<_><internalNodes>0 -1 742 6.23317249e-03</internalNodes><leafValues>0.0329 -0.3731</leafValues></_>
<_><internalNodes>0 -1 743 -1.82713568e-03</internalNodes><leafValues>0.1306 -0.0893</leafValues></_>
<_><internalNodes>0 -1 744 2.60916837e-02</internalNodes><leafValues>0.0238 -0.4898</leafValues></_>
<_><internalNodes>0 -1 745 2.61799432e-04</internalNodes><leafValues>-0.0960 0.1314</leafValues></_>
<_><internalNodes>0 -1 746 1.20657645e-01</internalNodes><leafValues>0.0117 -0.8209</leafValues></_>
<_><internalNodes>0 -1 747 2.26268917e-03</internalNodes><leafValues>0.0162 -0.4746</leafValues></_>
<_><internalNodes>0 -1 748 1.21476613e-01</internalNodes><leafValues>0.0165 -0.5576</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>3 11 26 6 -1.</_><_>3 14 26 3 2.</_></rects></_>
<_><rects><_>13 1 1 6 -1.</_><_>13 4 1 3 2.</_></rects></_>
<_><rects><_>2 8 3 5 -1.</_><_>3 8 1 5 3.</_></rects></_>
<_><rects><_>14 11 11 6 -1.</_><_>14 13 11 2 3.</_></rects></_>
<_><rects><_>2 5 3 9 -1.</_><_>3 5 1 9 3.</_></rects></_>
<_><rects><_>25 0 4 17 -1.</_><_>27 0 2 17 2.</_></rects></_>
<_><rects><_>21 5 9 7 -1.</_><_>24 5 3 7 3.</_></rects></_>
<_><rects><_>0 5 4 6 -1.</_><_>2 5 2 6 2.</_></rects></_>
<_><rects><_>8 11 18 6 -1.</_><_>8 14 18 3 2.</_></rects></_>
<_><rects><_>26 6 2 10 -1.</_><_>27 6 1 10 2.</_></rects></_>
<_><rects><_>26 6 2 10 -1.</_><_>27 6 1 10 2.</_></rects></_>
<_><rects><_>1 2 22 4 -1.</_><_>1 4 22 2 2.</_></rects></_>
<_><rects><_>15 9 3 1 -1.</_><_>16 9 1 1 3.</_></rects></_>
<_><rects><_>0 10 4 3 -1.</_><_>2 10 2 3 2.</_></rects></_>
<_><rects><_>3 2 19 6 -1.</_><_>3 4 19 2 3.</_></rects></_>
<_><rects><_>18 9 2 1 -1.</_><_>19 9 1 1 2.</_></rects></_>
<_><rects><_>15 7 3 3 -1.</_><_>16 7 1 3 3.</_></rects></_>
<_><rects><_>9 11 10 6 -1.</_><_>9 13 10 2 3.</_></rects></_>
<_><rects><_>18 7 2 2 -1.</_><_>19 7 1 2 2.</_></rects></_>
<_><rects><_>18 15 3 3 -1.</_><_>19 15 1 3 3.</_></rects></_>
<_><rects><_>2 5 3 10 -1.</_><_>3 5 1 10 3.</_></rects></_>
<_><rects><_>2 11 19 4 -1.</_><_>2 13 19 2 2.</_></rects></_>
<_><rects><_>2 7 3 1 -1.</_><_>3 7 1 1 3.</_></rects></_>
<_><rects><_>25 6 4 6 -1.</_><_>27 6 2 6 2.</_></rects></_>
<_><rects><_>6 10 24 8 -1.</_><_>6 14 24 4 2.</_></rects></_>
<_><rects><_>4 2 18 4 -1.</_><_>4 4 18 2 2.</_></rects></_>
<_><rects><_>25 6 4 6 -1.</_><_>27 6 2 6 2.</_></rects></_>
<_><rects><_>2 8 3 5 -1.</_><_>3 8 1 5 3.</_></rects></_>
<_><rects><_>2 8 3 5 -1.</_><_>3 8 1 5 3.</_></rects></_>
<_><rects><_>7 11 14 6 -1.</_><_>7 13 14 2 3.</_></rects></_>
<_><rects><_>1 2 28 2 -1.</_><_>1 3 28 1 2.</_></rects></_>
<_><rects><_>20 2 8 2 -1.</_><_>20 3 8 1 2.</_></rects></_>
<_><rects><_>18 5 3 5 -1.</_><_>19 5 1 5 3.</_></rects></_>
<_><rects><_>18 4 3 14 -1.</_><_>19 4 1 14 3.</_></rects></_>
<_><rects><_>0 5 9 9 -1.</_><_>3 5 3 9 3.</_></rects></_>
<_><rects><_>8 0 14 16 -1.</_><_>15 0 7 16 2.</_></rects></_>
<_><rects><_>23 1 3 1 -1.</_><_>24 1 1 1 3.</_></rects></_>
<_><rects><_>8 3 18 15 -1.</_><_>17 3 9 15 2.</_></rects></_>
<_><rects><_>6 7 3 4 -1.</_><_>7 7 1 4 3.</_></rects></_>
<_><rects><_>20 15 3 3 -1.</_><_>21 15 1 3 3.</_></rects></_>
<_><rects><_>19 8 3 3 -1.</_><_>20 8 1 3 3.</_></rects></_>
<_><rects><_>19 8 3 3 -1.</_><_>20 8 1 3 3.</_></rects></_>
<_><rects><_>6 7 3 4 -1.</_><_>7 7 1 4 3.</_></rects></_>
<_><rects><_>13 2 6 3 -1.</_><_>13 3 6 1 3.</_></rects></_>
<_><rects><_>3 1 18 6 -1.</_><_>3 3 18 2 3.</_></rects></_>
<_><rects><_>24 11 6 3 -1.</_><_>27 11 3 3 2.</_></rects></_>
<_><rects><_>0 5 6 6 -1.</_><_>3 5 3 6 2.</_></rects></_>
<_><rects><_>0 5 6 6 -1.</_><_>3 5 3 6 2.</_></rects></_>
<_><rects><_>6 8 9 10 -1.</_><_>6 13 9 5 2.</_></rects></_>
<_><rects><_>15 8 3 2 -1.</_><_>16 8 1 2 3.</_></rects></_>
<_><rects><_>2 2 26 4 -1.</_><_>2 4 26 2 2.</_></rects></_>
<_><rects><_>4 11 4 6 -1.</_><_>4 13 4 2 3.</_></rects></_>
<_><rects><_>1 13 29 4 -1.</_><_>1 15 29 2 2.</_></rects></_>
<_><rects><_>15 9 3 4 -1.</_><_>16 9 1 4 3.</_></rects></_>
<_><rects><_>4 1 3 1 -1.</_><_>5 1 1 1 3.</_></rects></_>
<_><rects><_>20 8 2 2 -1.</_><_>21 8 1 2 2.</_></rects></_>
<_><rects><_>15 1 9 6 -1.</_><_>15 3 9 2 3.</_></rects></_>
<_><rects><_>4 1 3 1 -1.</_><_>5 1 1 1 3.</_></rects></_>
<_><rects><_>20 8 2 2 -1.</_><_>21 8 1 2 2.</_></rects></_>
<_><rects><_>26 3 4 12 -1.</_><_>28 3 2 12 2.</_></rects></_>
<_><rects><_>14 15 3 3 -1.</_><_>15 15 1 3 3.</_></rects></_>
<_><rects><_>15 8 3 1 -1.</_><_>16 8 1 1 3.</_></rects></_>
<_><rects><_>15 9 3 4 -1.</_><_>16 9 1 4 3.</_></rects></_>
<_><rects><_>19 0 3 1 -1.</_><_>20 0 1 1 3.</_></rects></_>
<_><rects><_>19 0 3 1 -1.</_><_>20 0 1 1 3.</_></rects></_>
<_><rects><_>24 8 3 3 -1.</_><_>25 8 1 3 3.</_></rects></_>
<_><rects><_>24 11 6 3 -1.</_><_>27 11 3 3 2.</_></rects></_>
<_><rects><_>14 15 3 3 -1.</_><_>15 15 1 3 3.</_></rects></_>
<_><rects><_>9 2 6 3 -1.</_><_>9 3 6 1 3.</_></rects></_>
<_><rects><_>7 1 15 6 -1.</_><_>12 1 5 6 3.</_></rects></_>
<_><rects><_>1 8 1 3 -1.</_><_>1 9 1 1 3.</_></rects></_>
<_><rects><_>16 3 11 3 -1.</_><_>16 4 11 1 3.</_></rects></_>
<_><rects><_>24 8 3 3 -1.</_><_>25 8 1 3 3.</_></rects></_>
<_><rects><_>20 15 3 1 -1.</_><_>21 15 1 1 3.</_></rects></_>
<_><rects><_>24 6 6 1 -1.</_><_>27 6 3 1 2.</_></rects></_>
<_><rects><_>0 12 29 4 -1.</_><_>0 14 29 2 2.</_></rects></_>
<_><rects><_>8 7 2 3 -1.</_><_>9 7 1 3 2.</_></rects></_>
<_><rects><_>8 7 2 3 -1.</_><_>9 7 1 3 2.</_></rects></_>
<_><rects><_>0 9 8 3 -1.</_><_>4 9 4 3 2.</_></rects></_>
<_><rects><_>9 8 3 1 -1.</_><_>10 8 1 1 3.</_></rects></_>
<_><rects><_>18 2 3 1 -1.</_><_>19 2 1 1 3.</_></rects></_>
<_><rects><_>9 2 3 12 -1.</_><_>10 2 1 12 3.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>18 2 3 1 -1.</_><_>19 2 1 1 3.</_></rects></_>
<_><rects><_>14 6 3 5 -1.</_><_>15 6 1 5 3.</_></rects></_>
<_><rects><_>19 7 3 5 -1.</_><_>20 7 1 5 3.</_></rects></_>
<_><rects><_>1 1 12 4 -1.</_><_>1 3 12 2 2.</_></rects></_>
<_><rects><_>6 1 11 6 -1.</_><_>6 3 11 2 3.</_></rects></_>
<_><rects><_>14 14 6 1 -1.</_><_>16 14 2 1 3.</_></rects></_>
<_><rects><_>14 6 3 5 -1.</_><_>15 6 1 5 3.</_></rects></_>
<_><rects><_>0 6 4 7 -1.</_><_>2 6 2 7 2.</_></rects></_>
<_><rects><_>19 7 3 5 -1.</_><_>20 7 1 5 3.</_></rects></_>
<_><rects><_>13 2 12 13 -1.</_><_>17 2 4 13 3.</_></rects></_>
<_><rects><_>10 2 15 6 -1.</_><_>15 2 5 6 3.</_></rects></_>
<_><rects><_>0 6 6 7 -1.</_><_>2 6 2 7 3.</_></rects></_>
<_><rects><_>8 12 4 4 -1.</_><_>10 12 2 4 2.</_></rects></_>
<_><rects><_>16 1 9 16 -1.</_><_>19 1 3 16 3.</_></rects></_>
<_><rects><_>22 17 3 1 -1.</_><_>23 17 1 1 3.</_></rects></_>
<_><rects><_>26 9 4 3 -1.</_><_>26 10 4 1 3.</_></rects></_>
<_><rects><_>25 5 3 9 -1.</_><_>26 5 1 9 3.</_></rects></_>
<_><rects><_>25 0 3 15 -1.</_><_>26 0 1 15 3.</_></rects></_>
<_><rects><_>21 16 3 1 -1.</_><_>22 16 1 1 3.</_></rects></_>
<_><rects><_>9 8 3 1 -1.</_><_>10 8 1 1 3.</_></rects></_>
<_><rects><_>5 1 9 15 -1.</_><_>8 1 3 15 3.</_></rects></_>
<_><rects><_>26 6 4 3 -1.</_><_>26 7 4 1 3.</_></rects></_>
<_><rects><_>2 5 1 3 -1.</_><_>2 6 1 1 3.</_></rects></_>
<_><rects><_>28 10 2 2 -1.</_><_>28 11 2 1 2.</_></rects></_>
<_><rects><_>2 5 1 3 -1.</_><_>2 6 1 1 3.</_></rects></_>
<_><rects><_>17 1 5 2 -1.</_><_>17 2 5 1 2.</_></rects></_>
<_><rects><_>17 1 5 2 -1.</_><_>17 2 5 1 2.</_></rects></_>
<_><rects><_>5 10 12 8 -1.</_><_>5 14 12 4 2.</_></rects></_>
<_><rects><_>2 8 3 1 -1.</_><_>3 8 1 1 3.</_></rects></_>
<_><rects><_>18 8 3 3 -1.</_><_>19 8 1 3 3.</_></rects></_>
<_><rects><_>2 8 3 1 -1.</_><_>3 8 1 1 3.</_></rects></_>
<_><rects><_>0 5 4 4 -1.</_><_>2 5 2 4 2.</_></rects></_>
<_><rects><_>18 8 3 3 -1.</_><_>19 8 1 3 3.</_></rects></_>
<_><rects><_>26 4 2 10 -1.</_><_>27 4 1 10 2.</_></rects></_>
<_><rects><_>2 17 3 1 -1.</_><_>3 17 1 1 3.</_></rects></_>
<_><rects><_>6 0 24 6 -1.</_><_>6 2 24 2 3.</_></rects></_>
<_><rects><_>15 11 3 6 -1.</_><_>15 13 3 2 3.</_></rects></_>
<_><rects><_>18 13 7 3 -1.</_><_>18 14 7 1 3.</_></rects></_>
<_><rects><_>11 2 12 4 -1.</_><_>15 2 4 4 3.</_></rects></_>
<_><rects><_>24 4 6 3 -1.</_><_>27 4 3 3 2.</_></rects></_>
<_><rects><_>10 0 13 6 -1.</_><_>10 3 13 3 2.</_></rects></_>
<_><rects><_>8 8 3 1 -1.</_><_>9 8 1 1 3.</_></rects></_>
<_><rects><_>5 2 23 2 -1.</_><_>5 3 23 1 2.</_></rects></_>
<_><rects><_>8 0 3 16 -1.</_><_>9 0 1 16 3.</_></rects></_>
<_><rects><_>1 5 6 11 -1.</_><_>4 5 3 11 2.</_></rects></_>
<_><rects><_>15 15 6 2 -1.</_><_>17 15 2 2 3.</_></rects></_>
<_><rects><_>19 8 3 1 -1.</_><_>20 8 1 1 3.</_></rects></_>
<_><rects><_>5 5 15 4 -1.</_><_>10 5 5 4 3.</_></rects></_>
<_><rects><_>15 1 6 6 -1.</_><_>17 1 2 6 3.</_></rects></_>
<_><rects><_>19 8 3 1 -1.</_><_>20 8 1 1 3.</_></rects></_>
<_><rects><_>2 17 3 1 -1.</_><_>3 17 1 1 3.</_></rects></_>
<_><rects><_>15 2 5 2 -1.</_><_>15 3 5 1 2.</_></rects></_>
<_><rects><_>13 8 3 1 -1.</_><_>14 8 1 1 3.</_></rects></_>
<_><rects><_>13 7 2 2 -1.</_><_>14 7 1 2 2.</_></rects></_>
<_><rects><_>0 10 3 3 -1.</_><_>0 11 3 1 3.</_></rects></_>
<_><rects><_>5 6 20 12 -1.</_><_>5 12 20 6 2.</_></rects></_>
<_><rects><_>28 11 1 3 -1.</_><_>28 12 1 1 3.</_></rects></_>
<_><rects><_>15 12 14 6 -1.</_><_>15 14 14 2 3.</_></rects></_>
<_><rects><_>28 11 1 3 -1.</_><_>28 12 1 1 3.</_></rects></_>
<_><rects><_>13 11 4 3 -1.</_><_>13 12 4 1 3.</_></rects></_>
<_><rects><_>0 10 3 3 -1.</_><_>0 11 3 1 3.</_></rects></_>
<_><rects><_>26 4 4 4 -1.</_><_>28 4 2 4 2.</_></rects></_>
<_><rects><_>15 4 3 1 -1.</_><_>16 4 1 1 3.</_></rects></_>
<_><rects><_>13 7 2 2 -1.</_><_>14 7 1 2 2.</_></rects></_>
<_><rects><_>25 7 2 1 -1.</_><_>26 7 1 1 2.</_></rects></_>
<_><rects><_>14 9 9 9 -1.</_><_>17 9 3 9 3.</_></rects></_>
<_><rects><_>23 8 2 1 -1.</_><_>24 8 1 1 2.</_></rects></_>
<_><rects><_>1 3 2 10 -1.</_><_>2 3 1 10 2.</_></rects></_>
<_><rects><_>23 8 2 1 -1.</_><_>24 8 1 1 2.</_></rects></_>
<_><rects><_>20 0 3 5 -1.</_><_>21 0 1 5 3.</_></rects></_>
<_><rects><_>24 6 6 2 -1.</_><_>27 6 3 2 2.</_></rects></_>
<_><rects><_>13 13 11 4 -1.</_><_>13 15 11 2 2.</_></rects></_>
<_><rects><_>9 8 3 1 -1.</_><_>10 8 1 1 3.</_></rects></_>
<_><rects><_>6 11 20 6 -1.</_><_>6 13 20 2 3.</_></rects></_>
<_><rects><_>9 8 3 1 -1.</_><_>10 8 1 1 3.</_></rects></_>
<_><rects><_>6 2 24 4 -1.</_><_>6 4 24 2 2.</_></rects></_>
<_><rects><_>2 7 2 9 -1.</_><_>3 7 1 9 2.</_></rects></_>
<_><rects><_>1 8 2 3 -1.</_><_>1 9 2 1 3.</_></rects></_>
<_><rects><_>12 9 3 1 -1.</_><_>13 9 1 1 3.</_></rects></_>
<_><rects><_>13 8 3 2 -1.</_><_>14 8 1 2 3.</_></rects></_>
<_><rects><_>21 2 2 2 -1.</_><_>21 3 2 1 2.</_></rects></_>
<_><rects><_>6 10 12 8 -1.</_><_>10 10 4 8 3.</_></rects></_>
<_><rects><_>1 6 6 6 -1.</_><_>3 6 2 6 3.</_></rects></_>
<_><rects><_>9 3 6 2 -1.</_><_>11 3 2 2 3.</_></rects></_>
<_><rects><_>21 2 2 3 -1.</_><_>21 3 2 1 3.</_></rects></_>
<_><rects><_>13 8 3 2 -1.</_><_>14 8 1 2 3.</_></rects></_>
<_><rects><_>0 5 4 12 -1.</_><_>2 5 2 12 2.</_></rects></_>
<_><rects><_>24 6 3 7 -1.</_><_>25 6 1 7 3.</_></rects></_>
<_><rects><_>12 6 7 6 -1.</_><_>12 9 7 3 2.</_></rects></_>
<_><rects><_>5 0 3 1 -1.</_><_>6 0 1 1 3.</_></rects></_>
<_><rects><_>12 1 2 6 -1.</_><_>13 1 1 6 2.</_></rects></_>
<_><rects><_>24 1 6 15 -1.</_><_>27 1 3 15 2.</_></rects></_>
<_><rects><_>8 14 9 1 -1.</_><_>11 14 3 1 3.</_></rects></_>
<_><rects><_>12 9 3 1 -1.</_><_>13 9 1 1 3.</_></rects></_>
<_><rects><_>12 5 6 3 -1.</_><_>12 6 6 1 3.</_></rects></_>
<_><rects><_>1 8 2 3 -1.</_><_>1 9 2 1 3.</_></rects></_>
<_><rects><_>5 9 7 9 -1.</_><_>5 12 7 3 3.</_></rects></_>
<_><rects><_>6 17 3 1 -1.</_><_>7 17 1 1 3.</_></rects></_>
<_><rects><_>5 1 3 2 -1.</_><_>5 2 3 1 2.</_></rects></_>
<_><rects><_>11 9 11 8 -1.</_><_>11 13 11 4 2.</_></rects></_>
<_><rects><_>4 1 10 4 -1.</_><_>4 3 10 2 2.</_></rects></_>
<_><rects><_>1 12 12 4 -1.</_><_>1 14 12 2 2.</_></rects></_>
<_><rects><_>10 3 3 3 -1.</_><_>11 3 1 3 3.</_></rects></_>
<_><rects><_>12 7 2 4 -1.</_><_>13 7 1 4 2.</_></rects></_>
<_><rects><_>0 4 6 4 -1.</_><_>2 4 2 4 3.</_></rects></_>
<_><rects><_>5 1 8 3 -1.</_><_>5 2 8 1 3.</_></rects></_>
<_><rects><_>6 1 18 16 -1.</_><_>15 1 9 16 2.</_></rects></_>
<_><rects><_>25 13 4 1 -1.</_><_>27 13 2 1 2.</_></rects></_>
<_><rects><_>17 2 3 9 -1.</_><_>18 2 1 9 3.</_></rects></_>
<_><rects><_>24 6 3 7 -1.</_><_>25 6 1 7 3.</_></rects></_>
<_><rects><_>15 1 9 16 -1.</_><_>18 1 3 16 3.</_></rects></_>
<_><rects><_>17 2 3 9 -1.</_><_>18 2 1 9 3.</_></rects></_>
<_><rects><_>17 1 3 6 -1.</_><_>18 1 1 6 3.</_></rects></_>
<_><rects><_>15 6 2 3 -1.</_><_>15 7 2 1 3.</_></rects></_>
<_><rects><_>7 4 3 10 -1.</_><_>8 4 1 10 3.</_></rects></_>
<_><rects><_>26 16 3 1 -1.</_><_>27 16 1 1 3.</_></rects></_>
<_><rects><_>7 15 3 2 -1.</_><_>8 15 1 2 3.</_></rects></_>
<_><rects><_>0 6 1 12 -1.</_><_>0 10 1 4 3.</_></rects></_>
<_><rects><_>0 8 22 3 -1.</_><_>0 9 22 1 3.</_></rects></_>
<_><rects><_>27 7 3 3 -1.</_><_>27 8 3 1 3.</_></rects></_>
<_><rects><_>24 0 6 12 -1.</_><_>27 0 3 12 2.</_></rects></_>
<_><rects><_>11 12 15 6 -1.</_><_>11 15 15 3 2.</_></rects></_>
<_><rects><_>10 1 3 4 -1.</_><_>11 1 1 4 3.</_></rects></_>
<_><rects><_>1 6 4 10 -1.</_><_>3 6 2 10 2.</_></rects></_>
<_><rects><_>1 12 4 1 -1.</_><_>3 12 2 1 2.</_></rects></_>
<_><rects><_>15 3 7 2 -1.</_><_>15 4 7 1 2.</_></rects></_>
<_><rects><_>18 10 3 1 -1.</_><_>19 10 1 1 3.</_></rects></_>
<_><rects><_>18 8 3 6 -1.</_><_>19 8 1 6 3.</_></rects></_>
<_><rects><_>18 11 6 5 -1.</_><_>20 11 2 5 3.</_></rects></_>
<_><rects><_>0 6 30 12 -1.</_><_>15 6 15 12 2.</_></rects></_>
<_><rects><_>17 12 3 6 -1.</_><_>18 12 1 6 3.</_></rects></_>
<_><rects><_>0 4 8 1 -1.</_><_>4 4 4 1 2.</_></rects></_>
<_><rects><_>1 12 4 1 -1.</_><_>3 12 2 1 2.</_></rects></_>
<_><rects><_>13 11 5 6 -1.</_><_>13 13 5 2 3.</_></rects></_>
<_><rects><_>4 2 17 3 -1.</_><_>4 3 17 1 3.</_></rects></_>
<_><rects><_>7 4 6 11 -1.</_><_>10 4 3 11 2.</_></rects></_>
<_><rects><_>20 8 2 2 -1.</_><_>21 8 1 2 2.</_></rects></_>
<_><rects><_>8 2 3 1 -1.</_><_>9 2 1 1 3.</_></rects></_>
<_><rects><_>20 1 3 10 -1.</_><_>21 1 1 10 3.</_></rects></_>
<_><rects><_>19 11 6 7 -1.</_><_>21 11 2 7 3.</_></rects></_>
<_><rects><_>0 9 1 3 -1.</_><_>0 10 1 1 3.</_></rects></_>
<_><rects><_>5 11 6 2 -1.</_><_>5 12 6 1 2.</_></rects></_>
<_><rects><_>17 0 3 4 -1.</_><_>18 0 1 4 3.</_></rects></_>
<_><rects><_>7 7 3 2 -1.</_><_>8 7 1 2 3.</_></rects></_>
<_><rects><_>8 7 3 3 -1.</_><_>9 7 1 3 3.</_></rects></_>
<_><rects><_>18 1 4 5 -1.</_><_>20 1 2 5 2.</_></rects></_>
<_><rects><_>28 6 1 3 -1.</_><_>28 7 1 1 3.</_></rects></_>
<_><rects><_>8 7 3 3 -1.</_><_>9 7 1 3 3.</_></rects></_>
<_><rects><_>7 15 3 1 -1.</_><_>8 15 1 1 3.</_></rects></_>
<_><rects><_>8 5 18 6 -1.</_><_>14 7 6 2 9.</_></rects></_>
<_><rects><_>7 1 1 3 -1.</_><_>7 2 1 1 3.</_></rects></_>
<_><rects><_>7 7 3 2 -1.</_><_>8 7 1 2 3.</_></rects></_>
<_><rects><_>18 3 3 3 -1.</_><_>19 3 1 3 3.</_></rects></_>
<_><rects><_>20 1 1 3 -1.</_><_>20 2 1 1 3.</_></rects></_>
<_><rects><_>24 0 6 15 -1.</_><_>26 0 2 15 3.</_></rects></_>
<_><rects><_>2 1 3 1 -1.</_><_>3 1 1 1 3.</_></rects></_>
<_><rects><_>26 11 4 1 -1.</_><_>28 11 2 1 2.</_></rects></_>
<_><rects><_>26 2 2 13 -1.</_><_>27 2 1 13 2.</_></rects></_>
<_><rects><_>9 11 9 7 -1.</_><_>12 11 3 7 3.</_></rects></_>
<_><rects><_>6 1 1 6 -1.</_><_>6 3 1 2 3.</_></rects></_>
<_><rects><_>25 1 3 17 -1.</_><_>26 1 1 17 3.</_></rects></_>
<_><rects><_>26 11 4 3 -1.</_><_>26 12 4 1 3.</_></rects></_>
<_><rects><_>0 4 8 1 -1.</_><_>4 4 4 1 2.</_></rects></_>
<_><rects><_>24 3 1 3 -1.</_><_>24 4 1 1 3.</_></rects></_>
<_><rects><_>28 6 1 3 -1.</_><_>28 7 1 1 3.</_></rects></_>
<_><rects><_>23 12 3 6 -1.</_><_>23 14 3 2 3.</_></rects></_>
<_><rects><_>6 1 4 6 -1.</_><_>8 1 2 6 2.</_></rects></_>
<_><rects><_>26 6 2 12 -1.</_><_>27 6 1 12 2.</_></rects></_>
<_><rects><_>5 3 16 12 -1.</_><_>5 7 16 4 3.</_></rects></_>
<_><rects><_>15 6 9 1 -1.</_><_>18 6 3 1 3.</_></rects></_>
<_><rects><_>18 1 6 13 -1.</_><_>21 1 3 13 2.</_></rects></_>
<_><rects><_>17 6 2 8 -1.</_><_>18 6 1 8 2.</_></rects></_>
<_><rects><_>17 8 3 6 -1.</_><_>18 8 1 6 3.</_></rects></_>
<_><rects><_>2 1 3 1 -1.</_><_>3 1 1 1 3.</_></rects></_>
<_><rects><_>13 3 2 2 -1.</_><_>14 3 1 2 2.</_></rects></_>
<_><rects><_>26 11 4 3 -1.</_><_>26 12 4 1 3.</_></rects></_>
<_><rects><_>8 2 14 13 -1.</_><_>15 2 7 13 2.</_></rects></_>
<_><rects><_>18 6 12 4 -1.</_><_>22 6 4 4 3.</_></rects></_>
<_><rects><_>0 0 6 18 -1.</_><_>3 0 3 18 2.</_></rects></_>
<_><rects><_>1 7 4 1 -1.</_><_>3 7 2 1 2.</_></rects></_>
<_><rects><_>4 13 5 4 -1.</_><_>4 15 5 2 2.</_></rects></_>
<_><rects><_>7 1 21 3 -1.</_><_>7 2 21 1 3.</_></rects></_>
<_><rects><_>15 12 1 3 -1.</_><_>15 13 1 1 3.</_></rects></_>
<_><rects><_>20 7 3 2 -1.</_><_>21 7 1 2 3.</_></rects></_>
<_><rects><_>20 6 2 3 -1.</_><_>21 6 1 3 2.</_></rects></_>
<_><rects><_>25 1 3 1 -1.</_><_>26 1 1 1 3.</_></rects></_>
<_><rects><_>21 10 9 6 -1.</_><_>24 12 3 2 9.</_></rects></_>
<_><rects><_>16 1 13 3 -1.</_><_>16 2 13 1 3.</_></rects></_>
<_><rects><_>23 0 3 3 -1.</_><_>24 0 1 3 3.</_></rects></_>
<_><rects><_>19 7 3 3 -1.</_><_>20 7 1 3 3.</_></rects></_>
<_><rects><_>13 9 3 1 -1.</_><_>14 9 1 1 3.</_></rects></_>
<_><rects><_>11 2 6 4 -1.</_><_>13 2 2 4 3.</_></rects></_>
<_><rects><_>1 11 2 3 -1.</_><_>1 12 2 1 3.</_></rects></_>
<_><rects><_>20 16 3 1 -1.</_><_>21 16 1 1 3.</_></rects></_>
<_><rects><_>13 9 3 5 -1.</_><_>14 9 1 5 3.</_></rects></_>
<_><rects><_>0 2 4 15 -1.</_><_>2 2 2 15 2.</_></rects></_>
<_><rects><_>19 7 3 3 -1.</_><_>20 7 1 3 3.</_></rects></_>
<_><rects><_>12 2 14 2 -1.</_><_>12 3 14 1 2.</_></rects></_>
<_><rects><_>1 7 4 1 -1.</_><_>3 7 2 1 2.</_></rects></_>
<_><rects><_>15 12 7 3 -1.</_><_>15 13 7 1 3.</_></rects></_>
<_><rects><_>20 0 4 18 -1.</_><_>22 0 2 18 2.</_></rects></_>
<_><rects><_>4 15 9 2 -1.</_><_>4 16 9 1 2.</_></rects></_>
<_><rects><_>4 0 23 18 -1.</_><_>4 6 23 6 3.</_></rects></_>
<_><rects><_>0 11 3 3 -1.</_><_>0 12 3 1 3.</_></rects></_>
<_><rects><_>9 2 6 2 -1.</_><_>9 3 6 1 2.</_></rects></_>
<_><rects><_>20 0 4 18 -1.</_><_>22 0 2 18 2.</_></rects></_>
<_><rects><_>0 6 6 9 -1.</_><_>3 6 3 9 2.</_></rects></_>
<_><rects><_>0 17 6 1 -1.</_><_>2 17 2 1 3.</_></rects></_>
<_><rects><_>24 8 3 1 -1.</_><_>25 8 1 1 3.</_></rects></_>
<_><rects><_>26 2 4 12 -1.</_><_>28 2 2 12 2.</_></rects></_>
<_><rects><_>13 6 3 6 -1.</_><_>14 6 1 6 3.</_></rects></_>
<_><rects><_>17 4 6 5 -1.</_><_>20 4 3 5 2.</_></rects></_>
<_><rects><_>12 6 3 3 -1.</_><_>13 6 1 3 3.</_></rects></_>
<_><rects><_>1 6 1 3 -1.</_><_>1 7 1 1 3.</_></rects></_>
<_><rects><_>23 0 3 3 -1.</_><_>24 0 1 3 3.</_></rects></_>
<_><rects><_>17 3 6 12 -1.</_><_>20 3 3 12 2.</_></rects></_>
<_><rects><_>21 7 9 6 -1.</_><_>24 7 3 6 3.</_></rects></_>
<_><rects><_>11 13 2 5 -1.</_><_>12 13 1 5 2.</_></rects></_>
<_><rects><_>11 8 3 2 -1.</_><_>12 8 1 2 3.</_></rects></_>
<_><rects><_>25 3 3 15 -1.</_><_>26 3 1 15 3.</_></rects></_>
<_><rects><_>10 6 9 3 -1.</_><_>10 7 9 1 3.</_></rects></_>
<_><rects><_>4 0 6 3 -1.</_><_>4 1 6 1 3.</_></rects></_>
<_><rects><_>10 9 3 2 -1.</_><_>11 9 1 2 3.</_></rects></_>
<_><rects><_>4 1 2 3 -1.</_><_>4 2 2 1 3.</_></rects></_>
<_><rects><_>7 0 2 7 -1.</_><_>8 0 1 7 2.</_></rects></_>
<_><rects><_>11 13 2 5 -1.</_><_>12 13 1 5 2.</_></rects></_>
<_><rects><_>9 6 3 5 -1.</_><_>10 6 1 5 3.</_></rects></_>
<_><rects><_>25 4 3 10 -1.</_><_>26 4 1 10 3.</_></rects></_>
<_><rects><_>27 4 3 3 -1.</_><_>28 5 1 1 9.</_></rects></_>
<_><rects><_>0 11 4 2 -1.</_><_>2 11 2 2 2.</_></rects></_>
<_><rects><_>4 13 7 2 -1.</_><_>4 14 7 1 2.</_></rects></_>
<_><rects><_>18 5 1 3 -1.</_><_>18 6 1 1 3.</_></rects></_>
<_><rects><_>17 9 9 6 -1.</_><_>17 11 9 2 3.</_></rects></_>
<_><rects><_>13 8 6 1 -1.</_><_>15 8 2 1 3.</_></rects></_>
<_><rects><_>14 7 6 4 -1.</_><_>14 9 6 2 2.</_></rects></_>
<_><rects><_>0 0 21 18 -1.</_><_>7 0 7 18 3.</_></rects></_>
<_><rects><_>18 10 4 7 -1.</_><_>20 10 2 7 2.</_></rects></_>
<_><rects><_>7 7 2 4 -1.</_><_>8 7 1 4 2.</_></rects></_>
<_><rects><_>16 14 10 4 -1.</_><_>16 16 10 2 2.</_></rects></_>
<_><rects><_>28 7 2 9 -1.</_><_>28 10 2 3 3.</_></rects></_>
<_><rects><_>10 3 4 2 -1.</_><_>10 4 4 1 2.</_></rects></_>
<_><rects><_>0 0 8 17 -1.</_><_>4 0 4 17 2.</_></rects></_>
<_><rects><_>5 0 20 8 -1.</_><_>5 4 20 4 2.</_></rects></_>
<_><rects><_>0 4 8 11 -1.</_><_>4 4 4 11 2.</_></rects></_>
<_><rects><_>5 11 20 6 -1.</_><_>5 14 20 3 2.</_></rects></_>
<_><rects><_>21 8 9 6 -1.</_><_>24 8 3 6 3.</_></rects></_>
<_><rects><_>19 9 3 1 -1.</_><_>20 9 1 1 3.</_></rects></_>
<_><rects><_>22 2 3 1 -1.</_><_>23 2 1 1 3.</_></rects></_>
<_><rects><_>17 1 11 2 -1.</_><_>17 2 11 1 2.</_></rects></_>
<_><rects><_>19 7 2 4 -1.</_><_>20 7 1 4 2.</_></rects></_>
<_><rects><_>25 16 2 2 -1.</_><_>26 16 1 2 2.</_></rects></_>
<_><rects><_>2 5 3 6 -1.</_><_>3 5 1 6 3.</_></rects></_>
<_><rects><_>12 9 12 9 -1.</_><_>12 12 12 3 3.</_></rects></_>
<_><rects><_>20 11 1 2 -1.</_><_>20 12 1 1 2.</_></rects></_>
<_><rects><_>27 6 1 3 -1.</_><_>27 7 1 1 3.</_></rects></_>
<_><rects><_>12 0 13 4 -1.</_><_>12 2 13 2 2.</_></rects></_>
<_><rects><_>24 0 3 1 -1.</_><_>25 0 1 1 3.</_></rects></_>
<_><rects><_>0 9 1 8 -1.</_><_>0 13 1 4 2.</_></rects></_>
<_><rects><_>27 6 1 3 -1.</_><_>27 7 1 1 3.</_></rects></_>
<_><rects><_>18 5 3 12 -1.</_><_>19 5 1 12 3.</_></rects></_>
<_><rects><_>0 0 9 9 -1.</_><_>3 3 3 3 9.</_></rects></_>
<_><rects><_>17 4 4 5 -1.</_><_>19 4 2 5 2.</_></rects></_>
<_><rects><_>19 9 3 1 -1.</_><_>20 9 1 1 3.</_></rects></_>
<_><rects><_>8 14 1 2 -1.</_><_>8 15 1 1 2.</_></rects></_>
<_><rects><_>12 10 11 3 -1.</_><_>12 11 11 1 3.</_></rects></_>
<_><rects><_>27 7 3 3 -1.</_><_>28 8 1 1 9.</_></rects></_>
<_><rects><_>1 11 1 3 -1.</_><_>1 12 1 1 3.</_></rects></_>
<_><rects><_>9 11 3 7 -1.</_><_>10 11 1 7 3.</_></rects></_>
<_><rects><_>3 0 3 9 -1.</_><_>3 3 3 3 3.</_></rects></_>
<_><rects><_>3 13 7 3 -1.</_><_>3 14 7 1 3.</_></rects></_>
<_><rects><_>5 4 1 2 -1.</_><_>5 5 1 1 2.</_></rects></_>
<_><rects><_>15 5 3 1 -1.</_><_>16 5 1 1 3.</_></rects></_>
<_><rects><_>6 0 3 1 -1.</_><_>7 0 1 1 3.</_></rects></_>
<_><rects><_>26 0 3 1 -1.</_><_>27 0 1 1 3.</_></rects></_>
<_><rects><_>22 15 3 2 -1.</_><_>22 16 3 1 2.</_></rects></_>
<_><rects><_>10 1 18 7 -1.</_><_>16 1 6 7 3.</_></rects></_>
<_><rects><_>15 8 3 1 -1.</_><_>16 8 1 1 3.</_></rects></_>
<_><rects><_>15 8 3 2 -1.</_><_>16 8 1 2 3.</_></rects></_>
<_><rects><_>22 8 8 6 -1.</_><_>26 8 4 6 2.</_></rects></_>
<_><rects><_>22 8 8 6 -1.</_><_>26 8 4 6 2.</_></rects></_>
<_><rects><_>12 7 12 4 -1.</_><_>12 9 12 2 2.</_></rects></_>
<_><rects><_>5 2 12 16 -1.</_><_>9 2 4 16 3.</_></rects></_>
<_><rects><_>4 0 3 18 -1.</_><_>5 0 1 18 3.</_></rects></_>
<_><rects><_>15 9 3 1 -1.</_><_>16 9 1 1 3.</_></rects></_>
<_><rects><_>2 0 2 12 -1.</_><_>3 0 1 12 2.</_></rects></_>
<_><rects><_>16 0 9 16 -1.</_><_>19 0 3 16 3.</_></rects></_>
<_><rects><_>7 9 3 1 -1.</_><_>8 9 1 1 3.</_></rects></_>
<_><rects><_>7 9 3 1 -1.</_><_>8 9 1 1 3.</_></rects></_>
<_><rects><_>28 9 1 3 -1.</_><_>28 10 1 1 3.</_></rects></_>
<_><rects><_>16 12 6 4 -1.</_><_>18 12 2 4 3.</_></rects></_>
<_><rects><_>26 2 3 13 -1.</_><_>27 2 1 13 3.</_></rects></_>
<_><rects><_>3 4 3 8 -1.</_><_>4 4 1 8 3.</_></rects></_>
<_><rects><_>16 12 6 4 -1.</_><_>18 12 2 4 3.</_></rects></_>
<_><rects><_>15 5 3 1 -1.</_><_>16 5 1 1 3.</_></rects></_>
<_><rects><_>26 13 3 1 -1.</_><_>27 13 1 1 3.</_></rects></_>
<_><rects><_>6 7 21 2 -1.</_><_>13 7 7 2 3.</_></rects></_>
<_><rects><_>8 12 5 3 -1.</_><_>8 13 5 1 3.</_></rects></_>
<_><rects><_>3 4 3 8 -1.</_><_>4 4 1 8 3.</_></rects></_>
<_><rects><_>28 9 1 3 -1.</_><_>28 10 1 1 3.</_></rects></_>
<_><rects><_>3 5 1 3 -1.</_><_>3 6 1 1 3.</_></rects></_>
<_><rects><_>8 1 2 4 -1.</_><_>9 1 1 4 2.</_></rects></_>
<_><rects><_>19 2 3 12 -1.</_><_>20 2 1 12 3.</_></rects></_>
<_><rects><_>28 5 1 3 -1.</_><_>28 6 1 1 3.</_></rects></_>
<_><rects><_>3 12 3 3 -1.</_><_>3 13 3 1 3.</_></rects></_>
<_><rects><_>18 0 3 16 -1.</_><_>19 0 1 16 3.</_></rects></_>
<_><rects><_>23 1 2 3 -1.</_><_>23 2 2 1 3.</_></rects></_>
<_><rects><_>19 3 6 13 -1.</_><_>21 3 2 13 3.</_></rects></_>
<_><rects><_>9 1 4 3 -1.</_><_>9 2 4 1 3.</_></rects></_>
<_><rects><_>14 3 1 3 -1.</_><_>14 4 1 1 3.</_></rects></_>
<_><rects><_>14 3 1 3 -1.</_><_>14 4 1 1 3.</_></rects></_>
<_><rects><_>10 9 18 3 -1.</_><_>10 10 18 1 3.</_></rects></_>
<_><rects><_>0 2 1 4 -1.</_><_>0 4 1 2 2.</_></rects></_>
<_><rects><_>25 5 4 9 -1.</_><_>27 5 2 9 2.</_></rects></_>
<_><rects><_>0 4 4 1 -1.</_><_>2 4 2 1 2.</_></rects></_>
<_><rects><_>8 10 2 1 -1.</_><_>9 10 1 1 2.</_></rects></_>
<_><rects><_>20 4 5 3 -1.</_><_>20 5 5 1 3.</_></rects></_>
<_><rects><_>11 16 6 1 -1.</_><_>13 16 2 1 3.</_></rects></_>
<_><rects><_>0 8 30 2 -1.</_><_>15 8 15 2 2.</_></rects></_>
<_><rects><_>16 12 2 1 -1.</_><_>17 12 1 1 2.</_></rects></_>
<_><rects><_>7 9 3 1 -1.</_><_>8 9 1 1 3.</_></rects></_>
<_><rects><_>8 6 14 6 -1.</_><_>8 8 14 2 3.</_></rects></_>
<_><rects><_>27 4 2 3 -1.</_><_>27 5 2 1 3.</_></rects></_>
<_><rects><_>10 2 3 2 -1.</_><_>11 2 1 2 3.</_></rects></_>
<_><rects><_>7 9 3 1 -1.</_><_>8 9 1 1 3.</_></rects></_>
<_><rects><_>8 10 2 1 -1.</_><_>9 10 1 1 2.</_></rects></_>
<_><rects><_>0 4 4 1 -1.</_><_>2 4 2 1 2.</_></rects></_>
<_><rects><_>2 6 2 8 -1.</_><_>3 6 1 8 2.</_></rects></_>
<_><rects><_>0 0 21 18 -1.</_><_>7 6 7 6 9.</_></rects></_>
<_><rects><_>24 4 6 4 -1.</_><_>27 4 3 4 2.</_></rects></_>
<_><rects><_>11 11 6 6 -1.</_><_>13 11 2 6 3.</_></rects></_>
<_><rects><_>5 14 2 3 -1.</_><_>5 15 2 1 3.</_></rects></_>
<_><rects><_>18 7 3 3 -1.</_><_>19 7 1 3 3.</_></rects></_>
<_><rects><_>1 10 1 4 -1.</_><_>1 12 1 2 2.</_></rects></_>
<_><rects><_>13 2 4 4 -1.</_><_>15 2 2 4 2.</_></rects></_>
<_><rects><_>5 14 2 3 -1.</_><_>5 15 2 1 3.</_></rects></_>
<_><rects><_>5 17 3 1 -1.</_><_>6 17 1 1 3.</_></rects></_>
<_><rects><_>24 9 3 1 -1.</_><_>25 9 1 1 3.</_></rects></_>
<_><rects><_>23 2 3 2 -1.</_><_>23 3 3 1 2.</_></rects></_>
<_><rects><_>18 5 2 13 -1.</_><_>19 5 1 13 2.</_></rects></_>
<_><rects><_>27 12 3 3 -1.</_><_>27 13 3 1 3.</_></rects></_>
<_><rects><_>20 5 3 5 -1.</_><_>21 5 1 5 3.</_></rects></_>
<_><rects><_>8 13 6 2 -1.</_><_>10 13 2 2 3.</_></rects></_>
<_><rects><_>20 5 3 5 -1.</_><_>21 5 1 5 3.</_></rects></_>
<_><rects><_>21 2 6 3 -1.</_><_>21 3 6 1 3.</_></rects></_>
<_><rects><_>24 9 3 1 -1.</_><_>25 9 1 1 3.</_></rects></_>
<_><rects><_>11 1 2 8 -1.</_><_>12 1 1 8 2.</_></rects></_>
<_><rects><_>22 0 4 6 -1.</_><_>22 2 4 2 3.</_></rects></_>
<_><rects><_>29 3 1 2 -1.</_><_>29 4 1 1 2.</_></rects></_>
<_><rects><_>5 17 3 1 -1.</_><_>6 17 1 1 3.</_></rects></_>
<_><rects><_>17 3 2 7 -1.</_><_>18 3 1 7 2.</_></rects></_>
<_><rects><_>13 2 2 4 -1.</_><_>13 4 2 2 2.</_></rects></_>
<_><rects><_>8 8 3 3 -1.</_><_>9 9 1 1 9.</_></rects></_>
<_><rects><_>20 14 8 2 -1.</_><_>20 15 8 1 2.</_></rects></_>
<_><rects><_>19 10 8 8 -1.</_><_>19 14 8 4 2.</_></rects></_>
<_><rects><_>26 1 1 2 -1.</_><_>26 2 1 1 2.</_></rects></_>
<_><rects><_>29 13 1 3 -1.</_><_>29 14 1 1 3.</_></rects></_>
<_><rects><_>8 8 3 3 -1.</_><_>9 9 1 1 9.</_></rects></_>
<_><rects><_>0 8 9 9 -1.</_><_>3 11 3 3 9.</_></rects></_>
<_><rects><_>1 0 1 18 -1.</_><_>1 6 1 6 3.</_></rects></_>
<_><rects><_>3 9 1 3 -1.</_><_>3 10 1 1 3.</_></rects></_>
<_><rects><_>14 8 6 10 -1.</_><_>14 13 6 5 2.</_></rects></_>
<_><rects><_>0 6 8 1 -1.</_><_>4 6 4 1 2.</_></rects></_>
<_><rects><_>19 11 9 6 -1.</_><_>22 13 3 2 9.</_></rects></_>
<_><rects><_>29 13 1 3 -1.</_><_>29 14 1 1 3.</_></rects></_>
<_><rects><_>7 11 1 2 -1.</_><_>7 12 1 1 2.</_></rects></_>
<_><rects><_>0 3 8 12 -1.</_><_>4 3 4 12 2.</_></rects></_>
<_><rects><_>4 0 3 6 -1.</_><_>5 0 1 6 3.</_></rects></_>
<_><rects><_>23 1 3 1 -1.</_><_>24 1 1 1 3.</_></rects></_>
<_><rects><_>3 4 3 13 -1.</_><_>4 4 1 13 3.</_></rects></_>
<_><rects><_>6 6 9 11 -1.</_><_>9 6 3 11 3.</_></rects></_>
<_><rects><_>1 0 3 3 -1.</_><_>2 0 1 3 3.</_></rects></_>
<_><rects><_>2 4 3 13 -1.</_><_>3 4 1 13 3.</_></rects></_>
<_><rects><_>10 1 9 2 -1.</_><_>10 2 9 1 2.</_></rects></_>
<_><rects><_>14 6 3 7 -1.</_><_>15 6 1 7 3.</_></rects></_>
<_><rects><_>6 10 2 1 -1.</_><_>7 10 1 1 2.</_></rects></_>
<_><rects><_>14 5 3 10 -1.</_><_>15 5 1 10 3.</_></rects></_>
<_><rects><_>4 2 20 11 -1.</_><_>14 2 10 11 2.</_></rects></_>
<_><rects><_>11 4 3 3 -1.</_><_>12 5 1 1 9.</_></rects></_>
<_><rects><_>17 12 7 3 -1.</_><_>17 13 7 1 3.</_></rects></_>
<_><rects><_>15 13 6 3 -1.</_><_>15 14 6 1 3.</_></rects></_>
<_><rects><_>26 0 3 18 -1.</_><_>27 0 1 18 3.</_></rects></_>
<_><rects><_>1 0 3 3 -1.</_><_>2 0 1 3 3.</_></rects></_>
<_><rects><_>12 2 3 16 -1.</_><_>13 2 1 16 3.</_></rects></_>
<_><rects><_>0 6 18 3 -1.</_><_>0 7 18 1 3.</_></rects></_>
<_><rects><_>2 0 12 15 -1.</_><_>6 0 4 15 3.</_></rects></_>
<_><rects><_>2 6 21 3 -1.</_><_>9 7 7 1 9.</_></rects></_>
<_><rects><_>19 7 3 3 -1.</_><_>20 8 1 1 9.</_></rects></_>
<_><rects><_>14 5 3 3 -1.</_><_>15 6 1 1 9.</_></rects></_>
<_><rects><_>24 8 3 3 -1.</_><_>25 9 1 1 9.</_></rects></_>
<_><rects><_>14 14 2 1 -1.</_><_>15 14 1 1 2.</_></rects></_>
<_><rects><_>23 2 6 14 -1.</_><_>25 2 2 14 3.</_></rects></_>
<_><rects><_>0 3 10 14 -1.</_><_>5 3 5 14 2.</_></rects></_>
<_><rects><_>0 3 4 15 -1.</_><_>2 3 2 15 2.</_></rects></_>
<_><rects><_>1 4 6 7 -1.</_><_>3 4 2 7 3.</_></rects></_>
<_><rects><_>4 13 8 4 -1.</_><_>4 15 8 2 2.</_></rects></_>
<_><rects><_>16 2 12 4 -1.</_><_>16 4 12 2 2.</_></rects></_>
<_><rects><_>23 7 3 4 -1.</_><_>24 7 1 4 3.</_></rects></_>
<_><rects><_>26 13 4 2 -1.</_><_>28 13 2 2 2.</_></rects></_>
<_><rects><_>12 10 3 1 -1.</_><_>13 10 1 1 3.</_></rects></_>
<_><rects><_>24 16 3 2 -1.</_><_>25 16 1 2 3.</_></rects></_>
<_><rects><_>23 7 3 6 -1.</_><_>24 7 1 6 3.</_></rects></_>
<_><rects><_>0 10 1 3 -1.</_><_>0 11 1 1 3.</_></rects></_>
<_><rects><_>11 11 9 4 -1.</_><_>14 11 3 4 3.</_></rects></_>
<_><rects><_>13 6 3 5 -1.</_><_>14 6 1 5 3.</_></rects></_>
<_><rects><_>11 12 3 6 -1.</_><_>12 12 1 6 3.</_></rects></_>
<_><rects><_>14 7 2 1 -1.</_><_>15 7 1 1 2.</_></rects></_>
<_><rects><_>5 1 3 1 -1.</_><_>6 1 1 1 3.</_></rects></_>
<_><rects><_>16 1 3 6 -1.</_><_>17 1 1 6 3.</_></rects></_>
<_><rects><_>24 16 3 2 -1.</_><_>25 16 1 2 3.</_></rects></_>
<_><rects><_>29 13 1 4 -1.</_><_>29 15 1 2 2.</_></rects></_>
<_><rects><_>17 4 4 10 -1.</_><_>19 4 2 10 2.</_></rects></_>
<_><rects><_>17 1 3 17 -1.</_><_>18 1 1 17 3.</_></rects></_>
<_><rects><_>11 2 2 2 -1.</_><_>11 3 2 1 2.</_></rects></_>
<_><rects><_>11 2 2 2 -1.</_><_>11 3 2 1 2.</_></rects></_>
<_><rects><_>0 10 1 3 -1.</_><_>0 11 1 1 3.</_></rects></_>
<_><rects><_>12 12 3 3 -1.</_><_>13 12 1 3 3.</_></rects></_>
<_><rects><_>8 12 10 3 -1.</_><_>8 13 10 1 3.</_></rects></_>
<_><rects><_>3 1 2 12 -1.</_><_>4 1 1 12 2.</_></rects></_>
<_><rects><_>24 2 6 16 -1.</_><_>27 2 3 16 2.</_></rects></_>
<_><rects><_>24 3 3 10 -1.</_><_>25 3 1 10 3.</_></rects></_>
<_><rects><_>25 10 3 3 -1.</_><_>26 11 1 1 9.</_></rects></_>
<_><rects><_>19 11 1 2 -1.</_><_>19 12 1 1 2.</_></rects></_>
<_><rects><_>11 11 9 4 -1.</_><_>14 11 3 4 3.</_></rects></_>
<_><rects><_>2 6 3 3 -1.</_><_>3 7 1 1 9.</_></rects></_>
<_><rects><_>8 5 3 3 -1.</_><_>8 6 3 1 3.</_></rects></_>
<_><rects><_>4 12 2 3 -1.</_><_>4 13 2 1 3.</_></rects></_>
<_><rects><_>4 9 2 1 -1.</_><_>5 9 1 1 2.</_></rects></_>
<_><rects><_>1 12 1 3 -1.</_><_>1 13 1 1 3.</_></rects></_>
<_><rects><_>8 5 3 3 -1.</_><_>8 6 3 1 3.</_></rects></_>
<_><rects><_>8 2 4 3 -1.</_><_>8 3 4 1 3.</_></rects></_>
<_><rects><_>18 8 3 2 -1.</_><_>19 8 1 2 3.</_></rects></_>
<_><rects><_>17 2 9 15 -1.</_><_>20 2 3 15 3.</_></rects></_>
<_><rects><_>3 9 3 2 -1.</_><_>4 9 1 2 3.</_></rects></_>
<_><rects><_>18 2 3 15 -1.</_><_>19 2 1 15 3.</_></rects></_>
<_><rects><_>17 2 9 15 -1.</_><_>20 2 3 15 3.</_></rects></_>
<_><rects><_>20 13 10 1 -1.</_><_>25 13 5 1 2.</_></rects></_>
<_><rects><_>20 13 10 1 -1.</_><_>25 13 5 1 2.</_></rects></_>
<_><rects><_>10 11 13 2 -1.</_><_>10 12 13 1 2.</_></rects></_>
<_><rects><_>2 6 1 3 -1.</_><_>2 7 1 1 3.</_></rects></_>
<_><rects><_>2 6 1 3 -1.</_><_>2 7 1 1 3.</_></rects></_>
<_><rects><_>13 0 12 6 -1.</_><_>13 2 12 2 3.</_></rects></_>
<_><rects><_>9 5 6 3 -1.</_><_>11 6 2 1 9.</_></rects></_>
<_><rects><_>12 1 15 2 -1.</_><_>12 2 15 1 2.</_></rects></_>
<_><rects><_>7 7 2 4 -1.</_><_>8 7 1 4 2.</_></rects></_>
<_><rects><_>21 15 9 3 -1.</_><_>24 16 3 1 9.</_></rects></_>
<_><rects><_>12 10 3 1 -1.</_><_>13 10 1 1 3.</_></rects></_>
<_><rects><_>12 6 12 12 -1.</_><_>12 10 12 4 3.</_></rects></_>
<_><rects><_>5 14 1 2 -1.</_><_>5 15 1 1 2.</_></rects></_>
<_><rects><_>9 15 3 3 -1.</_><_>10 15 1 3 3.</_></rects></_>
<_><rects><_>10 12 1 2 -1.</_><_>10 13 1 1 2.</_></rects></_>
<_><rects><_>12 2 4 4 -1.</_><_>14 2 2 4 2.</_></rects></_>
<_><rects><_>27 9 3 3 -1.</_><_>28 10 1 1 9.</_></rects></_>
<_><rects><_>0 9 6 6 -1.</_><_>2 9 2 6 3.</_></rects></_>
<_><rects><_>20 8 10 4 -1.</_><_>25 8 5 4 2.</_></rects></_>
<_><rects><_>16 12 3 2 -1.</_><_>17 12 1 2 3.</_></rects></_>
<_><rects><_>25 3 4 1 -1.</_><_>27 3 2 1 2.</_></rects></_>
<_><rects><_>21 11 3 6 -1.</_><_>21 13 3 2 3.</_></rects></_>
<_><rects><_>0 9 30 3 -1.</_><_>0 10 30 1 3.</_></rects></_>
<_><rects><_>24 1 3 6 -1.</_><_>25 3 1 2 9.</_></rects></_>
<_><rects><_>17 5 6 3 -1.</_><_>17 6 6 1 3.</_></rects></_>
<_><rects><_>1 4 19 14 -1.</_><_>1 11 19 7 2.</_></rects></_>
<_><rects><_>0 3 4 15 -1.</_><_>2 3 2 15 2.</_></rects></_>
<_><rects><_>18 5 3 8 -1.</_><_>19 5 1 8 3.</_></rects></_>
<_><rects><_>1 10 3 3 -1.</_><_>2 11 1 1 9.</_></rects></_>
<_><rects><_>18 8 3 2 -1.</_><_>19 8 1 2 3.</_></rects></_>
<_><rects><_>16 0 6 8 -1.</_><_>18 0 2 8 3.</_></rects></_>
<_><rects><_>27 3 2 12 -1.</_><_>27 7 2 4 3.</_></rects></_>
<_><rects><_>8 3 6 1 -1.</_><_>10 3 2 1 3.</_></rects></_>
<_><rects><_>18 5 7 2 -1.</_><_>18 6 7 1 2.</_></rects></_>
<_><rects><_>7 8 3 3 -1.</_><_>8 9 1 1 9.</_></rects></_>
<_><rects><_>17 10 3 3 -1.</_><_>18 11 1 1 9.</_></rects></_>
<_><rects><_>24 3 3 10 -1.</_><_>25 3 1 10 3.</_></rects></_>
<_><rects><_>3 1 3 1 -1.</_><_>4 1 1 1 3.</_></rects></_>
<_><rects><_>15 4 9 13 -1.</_><_>18 4 3 13 3.</_></rects></_>
<_><rects><_>1 12 1 3 -1.</_><_>1 13 1 1 3.</_></rects></_>
<_><rects><_>25 0 3 18 -1.</_><_>26 0 1 18 3.</_></rects></_>
<_><rects><_>1 0 4 17 -1.</_><_>3 0 2 17 2.</_></rects></_>
<_><rects><_>5 14 6 3 -1.</_><_>5 15 6 1 3.</_></rects></_>
<_><rects><_>26 0 3 1 -1.</_><_>27 0 1 1 3.</_></rects></_>
<_><rects><_>8 8 2 1 -1.</_><_>9 8 1 1 2.</_></rects></_>
<_><rects><_>24 0 6 12 -1.</_><_>26 0 2 12 3.</_></rects></_>
<_><rects><_>18 11 12 6 -1.</_><_>22 13 4 2 9.</_></rects></_>
<_><rects><_>8 5 3 9 -1.</_><_>9 5 1 9 3.</_></rects></_>
<_><rects><_>17 4 4 3 -1.</_><_>17 5 4 1 3.</_></rects></_>
<_><rects><_>26 0 3 1 -1.</_><_>27 0 1 1 3.</_></rects></_>
<_><rects><_>3 2 4 3 -1.</_><_>3 3 4 1 3.</_></rects></_>
<_><rects><_>3 2 4 3 -1.</_><_>3 3 4 1 3.</_></rects></_>
<_><rects><_>2 5 1 3 -1.</_><_>2 6 1 1 3.</_></rects></_>
<_><rects><_>6 14 6 2 -1.</_><_>8 14 2 2 3.</_></rects></_>
<_><rects><_>8 13 1 3 -1.</_><_>8 14 1 1 3.</_></rects></_>
<_><rects><_>8 5 3 9 -1.</_><_>9 5 1 9 3.</_></rects></_>
<_><rects><_>27 2 2 5 -1.</_><_>28 2 1 5 2.</_></rects></_>
<_><rects><_>2 5 1 3 -1.</_><_>2 6 1 1 3.</_></rects></_>
<_><rects><_>24 2 6 14 -1.</_><_>27 2 3 14 2.</_></rects></_>
<_><rects><_>24 2 6 14 -1.</_><_>27 2 3 14 2.</_></rects></_>
<_><rects><_>8 3 9 5 -1.</_><_>11 3 3 5 3.</_></rects></_>
<_><rects><_>8 9 3 2 -1.</_><_>9 9 1 2 3.</_></rects></_>
<_><rects><_>8 9 3 2 -1.</_><_>9 9 1 2 3.</_></rects></_>
<_><rects><_>14 12 6 3 -1.</_><_>14 13 6 1 3.</_></rects></_>
<_><rects><_>27 9 3 3 -1.</_><_>28 10 1 1 9.</_></rects></_>
<_><rects><_>2 9 1 2 -1.</_><_>2 10 1 1 2.</_></rects></_>
<_><rects><_>11 1 3 6 -1.</_><_>12 1 1 6 3.</_></rects></_>
<_><rects><_>12 7 3 4 -1.</_><_>13 7 1 4 3.</_></rects></_>
<_><rects><_>16 12 4 2 -1.</_><_>18 12 2 2 2.</_></rects></_>
<_><rects><_>9 10 2 1 -1.</_><_>10 10 1 1 2.</_></rects></_>
<_><rects><_>4 10 16 2 -1.</_><_>4 11 16 1 2.</_></rects></_>
<_><rects><_>14 5 1 2 -1.</_><_>14 6 1 1 2.</_></rects></_>
<_><rects><_>27 7 1 6 -1.</_><_>27 9 1 2 3.</_></rects></_>
<_><rects><_>13 7 3 2 -1.</_><_>14 7 1 2 3.</_></rects></_>
<_><rects><_>8 5 20 13 -1.</_><_>18 5 10 13 2.</_></rects></_>
<_><rects><_>13 7 3 2 -1.</_><_>14 7 1 2 3.</_></rects></_>
<_><rects><_>26 9 1 3 -1.</_><_>26 10 1 1 3.</_></rects></_>
<_><rects><_>12 2 3 5 -1.</_><_>13 2 1 5 3.</_></rects></_>
<_><rects><_>12 7 3 4 -1.</_><_>13 7 1 4 3.</_></rects></_>
<_><rects><_>18 2 2 12 -1.</_><_>19 2 1 12 2.</_></rects></_>
<_><rects><_>11 3 2 3 -1.</_><_>11 4 2 1 3.</_></rects></_>
<_><rects><_>15 12 3 3 -1.</_><_>15 13 3 1 3.</_></rects></_>
<_><rects><_>22 2 3 16 -1.</_><_>23 2 1 16 3.</_></rects></_>
<_><rects><_>24 16 6 2 -1.</_><_>26 16 2 2 3.</_></rects></_>
<_><rects><_>22 4 8 1 -1.</_><_>26 4 4 1 2.</_></rects></_>
<_><rects><_>0 0 4 16 -1.</_><_>2 0 2 16 2.</_></rects></_>
<_><rects><_>1 4 1 3 -1.</_><_>1 5 1 1 3.</_></rects></_>
<_><rects><_>5 9 4 6 -1.</_><_>5 11 4 2 3.</_></rects></_>
<_><rects><_>3 7 20 4 -1.</_><_>3 9 20 2 2.</_></rects></_>
<_><rects><_>20 8 10 4 -1.</_><_>25 8 5 4 2.</_></rects></_>
<_><rects><_>8 0 21 16 -1.</_><_>15 0 7 16 3.</_></rects></_>
<_><rects><_>0 7 3 3 -1.</_><_>1 8 1 1 9.</_></rects></_>
<_><rects><_>22 14 8 1 -1.</_><_>26 14 4 1 2.</_></rects></_>
<_><rects><_>0 5 3 3 -1.</_><_>0 6 3 1 3.</_></rects></_>
<_><rects><_>0 10 17 3 -1.</_><_>0 11 17 1 3.</_></rects></_>
<_><rects><_>20 2 2 2 -1.</_><_>20 3 2 1 2.</_></rects></_>
<_><rects><_>19 8 2 2 -1.</_><_>20 8 1 2 2.</_></rects></_>
<_><rects><_>17 2 10 3 -1.</_><_>17 3 10 1 3.</_></rects></_>
<_><rects><_>24 2 2 3 -1.</_><_>25 2 1 3 2.</_></rects></_>
<_><rects><_>24 3 6 1 -1.</_><_>27 3 3 1 2.</_></rects></_>
<_><rects><_>14 3 2 2 -1.</_><_>15 3 1 2 2.</_></rects></_>
<_><rects><_>3 2 2 2 -1.</_><_>3 3 2 1 2.</_></rects></_>
<_><rects><_>19 8 2 2 -1.</_><_>20 8 1 2 2.</_></rects></_>
<_><rects><_>9 10 3 1 -1.</_><_>10 10 1 1 3.</_></rects></_>
<_><rects><_>7 4 6 11 -1.</_><_>10 4 3 11 2.</_></rects></_>
<_><rects><_>0 17 2 1 -1.</_><_>1 17 1 1 2.</_></rects></_>
<_><rects><_>0 16 9 2 -1.</_><_>3 16 3 2 3.</_></rects></_>
<_><rects><_>19 8 2 2 -1.</_><_>20 8 1 2 2.</_></rects></_>
<_><rects><_>6 2 3 1 -1.</_><_>7 2 1 1 3.</_></rects></_>
<_><rects><_>12 0 10 2 -1.</_><_>17 0 5 2 2.</_></rects></_>
<_><rects><_>16 5 2 2 -1.</_><_>17 5 1 2 2.</_></rects></_>
<_><rects><_>3 3 17 12 -1.</_><_>3 9 17 6 2.</_></rects></_>
<_><rects><_>15 9 3 1 -1.</_><_>16 9 1 1 3.</_></rects></_>
<_><rects><_>7 0 3 2 -1.</_><_>8 0 1 2 3.</_></rects></_>
<_><rects><_>14 12 3 1 -1.</_><_>15 12 1 1 3.</_></rects></_>
<_><rects><_>6 15 3 2 -1.</_><_>6 16 3 1 2.</_></rects></_>
<_><rects><_>5 1 19 15 -1.</_><_>5 6 19 5 3.</_></rects></_>
<_><rects><_>5 10 8 4 -1.</_><_>5 12 8 2 2.</_></rects></_>
<_><rects><_>2 14 4 2 -1.</_><_>2 15 4 1 2.</_></rects></_>
<_><rects><_>14 10 3 1 -1.</_><_>15 10 1 1 3.</_></rects></_>
<_><rects><_>1 4 1 3 -1.</_><_>1 5 1 1 3.</_></rects></_>
<_><rects><_>11 9 6 8 -1.</_><_>11 13 6 4 2.</_></rects></_>
<_><rects><_>14 8 3 1 -1.</_><_>15 8 1 1 3.</_></rects></_>
<_><rects><_>26 5 3 3 -1.</_><_>26 6 3 1 3.</_></rects></_>
<_><rects><_>28 0 2 18 -1.</_><_>29 0 1 18 2.</_></rects></_>
<_><rects><_>5 5 3 3 -1.</_><_>6 6 1 1 9.</_></rects></_>
<_><rects><_>23 13 2 3 -1.</_><_>23 14 2 1 3.</_></rects></_>
<_><rects><_>0 13 3 3 -1.</_><_>1 14 1 1 9.</_></rects></_>
<_><rects><_>26 0 3 1 -1.</_><_>27 0 1 1 3.</_></rects></_>
<_><rects><_>16 12 9 2 -1.</_><_>19 12 3 2 3.</_></rects></_>
<_><rects><_>27 2 2 5 -1.</_><_>28 2 1 5 2.</_></rects></_>
<_><rects><_>27 12 1 3 -1.</_><_>27 13 1 1 3.</_></rects></_>
<_><rects><_>26 4 4 9 -1.</_><_>28 4 2 9 2.</_></rects></_>
<_><rects><_>2 2 2 12 -1.</_><_>3 2 1 12 2.</_></rects></_>
<_><rects><_>28 7 1 2 -1.</_><_>28 8 1 1 2.</_></rects></_>
<_><rects><_>1 6 3 11 -1.</_><_>2 6 1 11 3.</_></rects></_>
<_><rects><_>1 17 3 1 -1.</_><_>2 17 1 1 3.</_></rects></_>
<_><rects><_>15 10 6 2 -1.</_><_>15 11 6 1 2.</_></rects></_>
<_><rects><_>1 17 3 1 -1.</_><_>2 17 1 1 3.</_></rects></_>
<_><rects><_>26 0 3 15 -1.</_><_>27 0 1 15 3.</_></rects></_>
<_><rects><_>1 9 1 3 -1.</_><_>1 10 1 1 3.</_></rects></_>
<_><rects><_>24 6 3 3 -1.</_><_>25 6 1 3 3.</_></rects></_>
<_><rects><_>0 4 6 11 -1.</_><_>2 4 2 11 3.</_></rects></_>
<_><rects><_>8 2 9 3 -1.</_><_>11 2 3 3 3.</_></rects></_>
<_><rects><_>14 0 3 6 -1.</_><_>14 2 3 2 3.</_></rects></_>
<_><rects><_>13 2 7 2 -1.</_><_>13 3 7 1 2.</_></rects></_>
<_><rects><_>4 13 1 4 -1.</_><_>4 15 1 2 2.</_></rects></_>
<_><rects><_>0 11 2 6 -1.</_><_>0 14 2 3 2.</_></rects></_>
<_><rects><_>17 1 1 3 -1.</_><_>17 2 1 1 3.</_></rects></_>
<_><rects><_>13 5 7 3 -1.</_><_>13 6 7 1 3.</_></rects></_>
<_><rects><_>14 0 3 18 -1.</_><_>15 6 1 6 9.</_></rects></_>
<_><rects><_>0 8 6 9 -1.</_><_>3 8 3 9 2.</_></rects></_>
<_><rects><_>23 2 3 1 -1.</_><_>24 2 1 1 3.</_></rects></_>
<_><rects><_>15 7 3 5 -1.</_><_>16 7 1 5 3.</_></rects></_>
<_><rects><_>0 4 4 2 -1.</_><_>2 4 2 2 2.</_></rects></_>
<_><rects><_>0 9 20 3 -1.</_><_>0 10 20 1 3.</_></rects></_>
<_><rects><_>15 7 3 5 -1.</_><_>16 7 1 5 3.</_></rects></_>
<_><rects><_>0 4 4 2 -1.</_><_>2 4 2 2 2.</_></rects></_>
<_><rects><_>16 15 3 3 -1.</_><_>17 15 1 3 3.</_></rects></_>
<_><rects><_>16 3 3 2 -1.</_><_>17 3 1 2 3.</_></rects></_>
<_><rects><_>19 10 2 1 -1.</_><_>20 10 1 1 2.</_></rects></_>
<_><rects><_>19 6 3 11 -1.</_><_>20 6 1 11 3.</_></rects></_>
<_><rects><_>15 0 2 17 -1.</_><_>16 0 1 17 2.</_></rects></_>
<_><rects><_>18 0 6 12 -1.</_><_>21 0 3 12 2.</_></rects></_>
<_><rects><_>0 7 30 5 -1.</_><_>10 7 10 5 3.</_></rects></_>
<_><rects><_>4 13 1 4 -1.</_><_>4 15 1 2 2.</_></rects></_>
<_><rects><_>4 14 3 2 -1.</_><_>4 15 3 1 2.</_></rects></_>
<_><rects><_>19 5 3 10 -1.</_><_>20 5 1 10 3.</_></rects></_>
<_><rects><_>19 6 3 3 -1.</_><_>20 7 1 1 9.</_></rects></_>
<_><rects><_>1 9 1 3 -1.</_><_>1 10 1 1 3.</_></rects></_>
<_><rects><_>3 11 1 3 -1.</_><_>3 12 1 1 3.</_></rects></_>
<_><rects><_>11 11 1 2 -1.</_><_>11 12 1 1 2.</_></rects></_>
<_><rects><_>5 3 4 3 -1.</_><_>5 4 4 1 3.</_></rects></_>
<_><rects><_>5 3 2 3 -1.</_><_>5 4 2 1 3.</_></rects></_>
<_><rects><_>27 6 3 1 -1.</_><_>28 6 1 1 3.</_></rects></_>
<_><rects><_>3 9 12 6 -1.</_><_>9 9 6 6 2.</_></rects></_>
<_><rects><_>14 5 9 3 -1.</_><_>17 6 3 1 9.</_></rects></_>
<_><rects><_>23 8 3 3 -1.</_><_>24 9 1 1 9.</_></rects></_>
<_><rects><_>3 15 2 2 -1.</_><_>4 15 1 2 2.</_></rects></_>
<_><rects><_>26 13 4 4 -1.</_><_>28 13 2 4 2.</_></rects></_>
<_><rects><_>23 2 3 1 -1.</_><_>24 2 1 1 3.</_></rects></_>
<_><rects><_>13 10 3 1 -1.</_><_>14 10 1 1 3.</_></rects></_>
<_><rects><_>1 1 17 16 -1.</_><_>1 9 17 8 2.</_></rects></_>
<_><rects><_>21 13 9 1 -1.</_><_>24 13 3 1 3.</_></rects></_>
<_><rects><_>8 7 3 3 -1.</_><_>9 7 1 3 3.</_></rects></_>
<_><rects><_>15 5 9 8 -1.</_><_>18 5 3 8 3.</_></rects></_>
<_><rects><_>0 5 3 3 -1.</_><_>1 6 1 1 9.</_></rects></_>
<_><rects><_>20 6 6 11 -1.</_><_>23 6 3 11 2.</_></rects></_>
<_><rects><_>6 12 2 1 -1.</_><_>7 12 1 1 2.</_></rects></_>
<_><rects><_>1 0 9 2 -1.</_><_>1 1 9 1 2.</_></rects></_>
<_><rects><_>5 0 1 2 -1.</_><_>5 1 1 1 2.</_></rects></_>
<_><rects><_>29 12 1 3 -1.</_><_>29 13 1 1 3.</_></rects></_>
<_><rects><_>28 9 1 3 -1.</_><_>28 10 1 1 3.</_></rects></_>
<_><rects><_>8 7 3 3 -1.</_><_>9 7 1 3 3.</_></rects></_>
<_><rects><_>7 1 3 3 -1.</_><_>8 1 1 3 3.</_></rects></_>
<_><rects><_>24 0 6 1 -1.</_><_>27 0 3 1 2.</_></rects></_>
<_><rects><_>0 4 6 11 -1.</_><_>2 4 2 11 3.</_></rects></_>
<_><rects><_>0 9 30 1 -1.</_><_>15 9 15 1 2.</_></rects></_>
<_><rects><_>16 12 3 6 -1.</_><_>17 12 1 6 3.</_></rects></_>
<_><rects><_>24 3 6 6 -1.</_><_>26 3 2 6 3.</_></rects></_>
<_><rects><_>15 2 2 14 -1.</_><_>16 2 1 14 2.</_></rects></_>
<_><rects><_>13 6 3 5 -1.</_><_>14 6 1 5 3.</_></rects></_>
<_><rects><_>13 3 3 11 -1.</_><_>14 3 1 11 3.</_></rects></_>
<_><rects><_>29 12 1 3 -1.</_><_>29 13 1 1 3.</_></rects></_>
<_><rects><_>5 3 2 3 -1.</_><_>5 4 2 1 3.</_></rects></_>
<_><rects><_>0 10 5 3 -1.</_><_>0 11 5 1 3.</_></rects></_>
<_><rects><_>26 16 3 1 -1.</_><_>27 16 1 1 3.</_></rects></_>
<_><rects><_>20 10 3 3 -1.</_><_>20 11 3 1 3.</_></rects></_>
<_><rects><_>2 7 26 4 -1.</_><_>2 9 26 2 2.</_></rects></_>
<_><rects><_>12 14 4 1 -1.</_><_>14 14 2 1 2.</_></rects></_>
<_><rects><_>18 3 3 1 -1.</_><_>19 3 1 1 3.</_></rects></_>
<_><rects><_>6 7 6 10 -1.</_><_>8 7 2 10 3.</_></rects></_>
<_><rects><_>9 10 1 3 -1.</_><_>9 11 1 1 3.</_></rects></_>
<_><rects><_>28 9 1 3 -1.</_><_>28 10 1 1 3.</_></rects></_>
<_><rects><_>15 8 3 3 -1.</_><_>16 8 1 3 3.</_></rects></_>
<_><rects><_>12 0 16 1 -1.</_><_>20 0 8 1 2.</_></rects></_>
<_><rects><_>20 1 3 1 -1.</_><_>21 1 1 1 3.</_></rects></_>
<_><rects><_>26 15 1 3 -1.</_><_>26 16 1 1 3.</_></rects></_>
<_><rects><_>0 12 12 3 -1.</_><_>4 13 4 1 9.</_></rects></_>
<_><rects><_>3 0 3 1 -1.</_><_>4 0 1 1 3.</_></rects></_>
<_><rects><_>4 7 6 8 -1.</_><_>4 11 6 4 2.</_></rects></_>
<_><rects><_>20 6 3 6 -1.</_><_>21 6 1 6 3.</_></rects></_>
<_><rects><_>0 8 8 6 -1.</_><_>4 8 4 6 2.</_></rects></_>
<_><rects><_>0 8 8 6 -1.</_><_>4 8 4 6 2.</_></rects></_>
<_><rects><_>17 7 6 1 -1.</_><_>19 7 2 1 3.</_></rects></_>
<_><rects><_>21 2 3 9 -1.</_><_>22 2 1 9 3.</_></rects></_>
<_><rects><_>2 8 16 3 -1.</_><_>2 9 16 1 3.</_></rects></_>
<_><rects><_>18 7 3 1 -1.</_><_>19 7 1 1 3.</_></rects></_>
<_><rects><_>7 8 16 8 -1.</_><_>15 8 8 8 2.</_></rects></_>
<_><rects><_>1 9 1 3 -1.</_><_>1 10 1 1 3.</_></rects></_>
<_><rects><_>0 6 24 3 -1.</_><_>8 7 8 1 9.</_></rects></_>
</features></cascade></opencv_storage>
