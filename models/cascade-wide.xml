<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType><height>14</height><width>38</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stageNum>14</stageNum>
<stages>
<_><maxWeakCount>8</maxWeakCount><stageThreshold>-1.528650</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -6.79466873e-02</internalNodes><leafValues>0.7391 -0.3989</leafValues></_>
<_><internalNodes>0 -1 1 2.67970338e-02</internalNodes><leafValues>-0.2039 0.7158</leafValues></_>
<_><internalNodes>0 -1 2 -7.84288161e-03</internalNodes><leafValues>0.6838 -0.1301</leafValues></_>
<_><internalNodes>0 -1 3 -2.99022868e-02</internalNodes><leafValues>0.6868 -0.1534</leafValues></_>
<_><internalNodes>0 -1 4 -2.60661095e-02</internalNodes><leafValues>0.5989 -0.1656</leafValues></_>
<_><internalNodes>0 -1 5 -4.44043241e-03</internalNodes><leafValues>0.5829 -0.1602</leafValues></_>
<_><internalNodes>0 -1 6 1.84012055e-02</internalNodes><leafValues>-0.1638 0.6234</leafValues></_>
<_><internalNodes>0 -1 7 4.06913832e-03</internalNodes><leafValues>-0.1527 0.5653</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>15</maxWeakCount><stageThreshold>-1.807450</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 8 2.80272186e-01</internalNodes><leafValues>-0.3898 0.6861</leafValues></_>
<_><internalNodes>0 -1 9 3.72802764e-02</internalNodes><leafValues>-0.2354 0.6187</leafValues></_>
<_><internalNodes>0 -1 10 2.22167298e-02</internalNodes><leafValues>-0.1784 0.6248</leafValues></_>
<_><internalNodes>0 -1 11 1.51099265e-03</internalNodes><leafValues>-0.1918 0.5503</leafValues></_>
<_><internalNodes>0 -1 12 -3.06006670e-02</internalNodes><leafValues>0.6492 -0.1414</leafValues></_>
<_><internalNodes>0 -1 13 -4.30038944e-03</internalNodes><leafValues>0.6253 -0.2107</leafValues></_>
<_><internalNodes>0 -1 14 -9.35649965e-04</internalNodes><leafValues>0.5339 -0.1607</leafValues></_>
<_><internalNodes>0 -1 15 2.32550949e-02</internalNodes><leafValues>-0.1204 0.6574</leafValues></_>
<_><internalNodes>0 -1 16 -1.19649634e-01</internalNodes><leafValues>0.6579 -0.1413</leafValues></_>
<_><internalNodes>0 -1 17 -7.88677018e-04</internalNodes><leafValues>0.4793 -0.1624</leafValues></_>
<_><internalNodes>0 -1 18 1.57979876e-02</internalNodes><leafValues>-0.1437 0.5279</leafValues></_>
<_><internalNodes>0 -1 19 -1.31980777e-01</internalNodes><leafValues>0.6183 -0.1326</leafValues></_>
<_><internalNodes>0 -1 20 6.84531033e-03</internalNodes><leafValues>-0.1505 0.4675</leafValues></_>
<_><internalNodes>0 -1 21 6.05447218e-03</internalNodes><leafValues>-0.1253 0.5977</leafValues></_>
<_><internalNodes>0 -1 22 -4.35551852e-02</internalNodes><leafValues>0.6265 -0.1136</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>21</maxWeakCount><stageThreshold>-1.317650</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 23 -1.94755495e-01</internalNodes><leafValues>0.5470 -0.3912</leafValues></_>
<_><internalNodes>0 -1 24 -1.22587159e-02</internalNodes><leafValues>0.6482 -0.2588</leafValues></_>
<_><internalNodes>0 -1 25 2.08783709e-03</internalNodes><leafValues>-0.1520 0.5672</leafValues></_>
<_><internalNodes>0 -1 26 5.68877012e-02</internalNodes><leafValues>-0.1954 0.5527</leafValues></_>
<_><internalNodes>0 -1 27 3.04923356e-02</internalNodes><leafValues>-0.1287 0.6644</leafValues></_>
<_><internalNodes>0 -1 28 6.83584623e-03</internalNodes><leafValues>-0.1481 0.5493</leafValues></_>
<_><internalNodes>0 -1 29 2.58024931e-02</internalNodes><leafValues>-0.1385 0.5613</leafValues></_>
<_><internalNodes>0 -1 30 1.05665103e-02</internalNodes><leafValues>-0.1743 0.5460</leafValues></_>
<_><internalNodes>0 -1 31 -1.83969550e-03</internalNodes><leafValues>0.5585 -0.1960</leafValues></_>
<_><internalNodes>0 -1 32 8.51672888e-03</internalNodes><leafValues>-0.1725 0.4999</leafValues></_>
<_><internalNodes>0 -1 33 -4.44383472e-02</internalNodes><leafValues>0.4687 -0.1672</leafValues></_>
<_><internalNodes>0 -1 34 1.91095565e-03</internalNodes><leafValues>-0.1608 0.4629</leafValues></_>
<_><internalNodes>0 -1 35 4.73508835e-02</internalNodes><leafValues>-0.1498 0.5152</leafValues></_>
<_><internalNodes>0 -1 36 -3.72495130e-03</internalNodes><leafValues>0.3865 -0.1678</leafValues></_>
<_><internalNodes>0 -1 37 -1.75813492e-03</internalNodes><leafValues>-0.5906 0.1112</leafValues></_>
<_><internalNodes>0 -1 38 -2.69641727e-02</internalNodes><leafValues>-0.5130 0.1079</leafValues></_>
<_><internalNodes>0 -1 39 -4.68204543e-03</internalNodes><leafValues>0.4425 -0.1587</leafValues></_>
<_><internalNodes>0 -1 40 9.23094340e-04</internalNodes><leafValues>0.0874 -0.7475</leafValues></_>
<_><internalNodes>0 -1 41 -2.23423988e-02</internalNodes><leafValues>-0.4560 0.0968</leafValues></_>
<_><internalNodes>0 -1 42 1.58261415e-03</internalNodes><leafValues>-0.1704 0.4272</leafValues></_>
<_><internalNodes>0 -1 43 1.88847184e-02</internalNodes><leafValues>-0.1118 0.4981</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>29</maxWeakCount><stageThreshold>-1.508350</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 44 -1.81303710e-01</internalNodes><leafValues>0.5616 -0.3510</leafValues></_>
<_><internalNodes>0 -1 45 1.61497295e-02</internalNodes><leafValues>-0.2387 0.5209</leafValues></_>
<_><internalNodes>0 -1 46 6.62964769e-04</internalNodes><leafValues>-0.1897 0.4813</leafValues></_>
<_><internalNodes>0 -1 47 5.71712852e-04</internalNodes><leafValues>-0.2221 0.4842</leafValues></_>
<_><internalNodes>0 -1 48 3.55825797e-02</internalNodes><leafValues>-0.1677 0.4263</leafValues></_>
<_><internalNodes>0 -1 49 -9.53769311e-03</internalNodes><leafValues>0.4707 -0.2126</leafValues></_>
<_><internalNodes>0 -1 50 -2.46911198e-02</internalNodes><leafValues>0.4909 -0.1424</leafValues></_>
<_><internalNodes>0 -1 51 -3.78508717e-02</internalNodes><leafValues>0.4566 -0.1125</leafValues></_>
<_><internalNodes>0 -1 52 8.54820013e-04</internalNodes><leafValues>-0.1667 0.4228</leafValues></_>
<_><internalNodes>0 -1 53 5.12761250e-03</internalNodes><leafValues>-0.1580 0.4366</leafValues></_>
<_><internalNodes>0 -1 54 4.01719809e-02</internalNodes><leafValues>-0.0967 0.5658</leafValues></_>
<_><internalNodes>0 -1 55 1.18768401e-03</internalNodes><leafValues>0.0861 -0.6556</leafValues></_>
<_><internalNodes>0 -1 56 4.90921363e-03</internalNodes><leafValues>0.1055 -0.4414</leafValues></_>
<_><internalNodes>0 -1 57 -1.66832469e-03</internalNodes><leafValues>0.3290 -0.1356</leafValues></_>
<_><internalNodes>0 -1 58 -1.92674226e-03</internalNodes><leafValues>-0.7562 0.0647</leafValues></_>
<_><internalNodes>0 -1 59 1.70608424e-03</internalNodes><leafValues>-0.1701 0.3070</leafValues></_>
<_><internalNodes>0 -1 60 1.22939702e-03</internalNodes><leafValues>-0.1696 0.3581</leafValues></_>
<_><internalNodes>0 -1 61 -1.23911768e-01</internalNodes><leafValues>0.6749 -0.0731</leafValues></_>
<_><internalNodes>0 -1 62 -5.77862188e-03</internalNodes><leafValues>-0.7260 0.0803</leafValues></_>
<_><internalNodes>0 -1 63 -5.54200727e-04</internalNodes><leafValues>-0.5368 0.0720</leafValues></_>
<_><internalNodes>0 -1 64 6.32736832e-03</internalNodes><leafValues>-0.1371 0.3526</leafValues></_>
<_><internalNodes>0 -1 65 -4.95784730e-03</internalNodes><leafValues>0.3862 -0.1186</leafValues></_>
<_><internalNodes>0 -1 66 3.41945328e-03</internalNodes><leafValues>0.0955 -0.5371</leafValues></_>
<_><internalNodes>0 -1 67 1.73049234e-03</internalNodes><leafValues>-0.1391 0.3761</leafValues></_>
<_><internalNodes>0 -1 68 1.82226822e-02</internalNodes><leafValues>0.0906 -0.5503</leafValues></_>
<_><internalNodes>0 -1 69 -1.01921032e-03</internalNodes><leafValues>-0.5698 0.0644</leafValues></_>
<_><internalNodes>0 -1 70 4.19417769e-03</internalNodes><leafValues>-0.1741 0.2650</leafValues></_>
<_><internalNodes>0 -1 71 -1.43296178e-03</internalNodes><leafValues>-0.7243 0.0636</leafValues></_>
<_><internalNodes>0 -1 72 6.78742304e-04</internalNodes><leafValues>0.0653 -0.5801</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>36</maxWeakCount><stageThreshold>-1.473650</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 73 -2.45949253e-02</internalNodes><leafValues>0.4212 -0.3258</leafValues></_>
<_><internalNodes>0 -1 74 -1.10662207e-02</internalNodes><leafValues>0.3941 -0.2555</leafValues></_>
<_><internalNodes>0 -1 75 2.51002610e-02</internalNodes><leafValues>-0.1621 0.3978</leafValues></_>
<_><internalNodes>0 -1 76 -2.41716132e-02</internalNodes><leafValues>0.4579 -0.1398</leafValues></_>
<_><internalNodes>0 -1 77 7.04422593e-03</internalNodes><leafValues>-0.1382 0.4152</leafValues></_>
<_><internalNodes>0 -1 78 1.12298969e-03</internalNodes><leafValues>-0.1328 0.4366</leafValues></_>
<_><internalNodes>0 -1 79 -1.53819006e-03</internalNodes><leafValues>0.4593 -0.1546</leafValues></_>
<_><internalNodes>0 -1 80 1.77585334e-03</internalNodes><leafValues>-0.1467 0.3331</leafValues></_>
<_><internalNodes>0 -1 81 4.66446765e-03</internalNodes><leafValues>-0.1626 0.3011</leafValues></_>
<_><internalNodes>0 -1 82 3.73584218e-03</internalNodes><leafValues>-0.1373 0.3428</leafValues></_>
<_><internalNodes>0 -1 83 1.14275934e-03</internalNodes><leafValues>0.0745 -0.6624</leafValues></_>
<_><internalNodes>0 -1 84 6.89252280e-04</internalNodes><leafValues>-0.1596 0.3027</leafValues></_>
<_><internalNodes>0 -1 85 -5.56224026e-04</internalNodes><leafValues>0.3716 -0.2075</leafValues></_>
<_><internalNodes>0 -1 86 -1.40768010e-03</internalNodes><leafValues>-0.6056 0.0803</leafValues></_>
<_><internalNodes>0 -1 87 7.93754309e-03</internalNodes><leafValues>-0.1431 0.3133</leafValues></_>
<_><internalNodes>0 -1 88 2.58740753e-01</internalNodes><leafValues>-0.0985 0.4871</leafValues></_>
<_><internalNodes>0 -1 89 -5.06159384e-04</internalNodes><leafValues>-0.5413 0.0904</leafValues></_>
<_><internalNodes>0 -1 90 -1.24558667e-03</internalNodes><leafValues>-0.6578 0.0535</leafValues></_>
<_><internalNodes>0 -1 91 -5.18833473e-03</internalNodes><leafValues>0.2802 -0.1604</leafValues></_>
<_><internalNodes>0 -1 92 -1.06504150e-02</internalNodes><leafValues>0.3504 -0.1044</leafValues></_>
<_><internalNodes>0 -1 93 -1.09449383e-02</internalNodes><leafValues>0.4319 -0.0892</leafValues></_>
<_><internalNodes>0 -1 94 7.64559489e-04</internalNodes><leafValues>-0.1104 0.3599</leafValues></_>
<_><internalNodes>0 -1 95 -3.94488573e-02</internalNodes><leafValues>0.3894 -0.1079</leafValues></_>
<_><internalNodes>0 -1 96 3.34156156e-02</internalNodes><leafValues>-0.0682 0.5827</leafValues></_>
<_><internalNodes>0 -1 97 1.17848814e-03</internalNodes><leafValues>-0.1337 0.3533</leafValues></_>
<_><internalNodes>0 -1 98 -1.35382498e-03</internalNodes><leafValues>-0.7039 0.0617</leafValues></_>
<_><internalNodes>0 -1 99 5.59730977e-02</internalNodes><leafValues>-0.1279 0.4011</leafValues></_>
<_><internalNodes>0 -1 100 3.29648852e-02</internalNodes><leafValues>-0.1156 0.3553</leafValues></_>
<_><internalNodes>0 -1 101 1.87293291e-02</internalNodes><leafValues>-0.0945 0.4096</leafValues></_>
<_><internalNodes>0 -1 102 5.85999370e-01</internalNodes><leafValues>-0.0639 0.5395</leafValues></_>
<_><internalNodes>0 -1 103 -1.58865899e-02</internalNodes><leafValues>0.3381 -0.1043</leafValues></_>
<_><internalNodes>0 -1 104 1.15261693e-03</internalNodes><leafValues>0.0563 -0.6600</leafValues></_>
<_><internalNodes>0 -1 105 -1.02587370e-03</internalNodes><leafValues>-0.3988 0.0740</leafValues></_>
<_><internalNodes>0 -1 106 4.09513246e-03</internalNodes><leafValues>0.0411 -0.7397</leafValues></_>
<_><internalNodes>0 -1 107 -3.64354439e-03</internalNodes><leafValues>0.3187 -0.1400</leafValues></_>
<_><internalNodes>0 -1 108 1.48118436e-02</internalNodes><leafValues>-0.1093 0.3374</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>43</maxWeakCount><stageThreshold>-1.444950</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 109 -1.68703645e-02</internalNodes><leafValues>0.4606 -0.3172</leafValues></_>
<_><internalNodes>0 -1 110 1.88271344e-01</internalNodes><leafValues>-0.1888 0.4407</leafValues></_>
<_><internalNodes>0 -1 111 -1.18638337e-01</internalNodes><leafValues>0.3616 -0.1676</leafValues></_>
<_><internalNodes>0 -1 112 1.28763169e-02</internalNodes><leafValues>-0.1201 0.4398</leafValues></_>
<_><internalNodes>0 -1 113 8.39760527e-04</internalNodes><leafValues>-0.1384 0.3613</leafValues></_>
<_><internalNodes>0 -1 114 6.35921024e-04</internalNodes><leafValues>-0.1606 0.3627</leafValues></_>
<_><internalNodes>0 -1 115 -2.20878124e-02</internalNodes><leafValues>0.4885 -0.1026</leafValues></_>
<_><internalNodes>0 -1 116 -3.49477865e-04</internalNodes><leafValues>0.2765 -0.1686</leafValues></_>
<_><internalNodes>0 -1 117 -2.52063572e-03</internalNodes><leafValues>-0.6562 0.0693</leafValues></_>
<_><internalNodes>0 -1 118 6.82058744e-04</internalNodes><leafValues>-0.1494 0.2909</leafValues></_>
<_><internalNodes>0 -1 119 -8.57622363e-04</internalNodes><leafValues>0.3280 -0.1609</leafValues></_>
<_><internalNodes>0 -1 120 -2.68063322e-03</internalNodes><leafValues>-0.6364 0.0717</leafValues></_>
<_><internalNodes>0 -1 121 -7.68589787e-04</internalNodes><leafValues>0.3417 -0.1809</leafValues></_>
<_><internalNodes>0 -1 122 1.47955772e-03</internalNodes><leafValues>0.1008 -0.4933</leafValues></_>
<_><internalNodes>0 -1 123 -1.23644620e-03</internalNodes><leafValues>-0.6867 0.0584</leafValues></_>
<_><internalNodes>0 -1 124 9.44109634e-04</internalNodes><leafValues>-0.1661 0.2570</leafValues></_>
<_><internalNodes>0 -1 125 1.01890191e-02</internalNodes><leafValues>-0.1034 0.3226</leafValues></_>
<_><internalNodes>0 -1 126 7.83834606e-03</internalNodes><leafValues>-0.1309 0.2261</leafValues></_>
<_><internalNodes>0 -1 127 -4.55067772e-03</internalNodes><leafValues>-0.6651 0.0540</leafValues></_>
<_><internalNodes>0 -1 128 -3.04986909e-03</internalNodes><leafValues>0.2933 -0.1325</leafValues></_>
<_><internalNodes>0 -1 129 7.98054039e-03</internalNodes><leafValues>-0.1133 0.3199</leafValues></_>
<_><internalNodes>0 -1 130 1.40106827e-02</internalNodes><leafValues>-0.1182 0.3252</leafValues></_>
<_><internalNodes>0 -1 131 2.45042704e-03</internalNodes><leafValues>-0.1440 0.2648</leafValues></_>
<_><internalNodes>0 -1 132 3.50717176e-03</internalNodes><leafValues>0.0653 -0.5471</leafValues></_>
<_><internalNodes>0 -1 133 9.48642194e-03</internalNodes><leafValues>-0.1334 0.3175</leafValues></_>
<_><internalNodes>0 -1 134 -8.72832537e-03</internalNodes><leafValues>0.2772 -0.1468</leafValues></_>
<_><internalNodes>0 -1 135 -1.07966512e-02</internalNodes><leafValues>0.3273 -0.1053</leafValues></_>
<_><internalNodes>0 -1 136 -3.10367346e-03</internalNodes><leafValues>0.3715 -0.1055</leafValues></_>
<_><internalNodes>0 -1 137 -3.95949215e-01</internalNodes><leafValues>0.3909 -0.0814</leafValues></_>
<_><internalNodes>0 -1 138 1.31446589e-03</internalNodes><leafValues>-0.1034 0.2623</leafValues></_>
<_><internalNodes>0 -1 139 -1.91422254e-02</internalNodes><leafValues>-0.6462 0.0485</leafValues></_>
<_><internalNodes>0 -1 140 2.48135068e-03</internalNodes><leafValues>0.0339 -0.7915</leafValues></_>
<_><internalNodes>0 -1 141 -9.27755143e-04</internalNodes><leafValues>-0.5994 0.0453</leafValues></_>
<_><internalNodes>0 -1 142 2.27123499e-03</internalNodes><leafValues>0.0508 -0.5466</leafValues></_>
<_><internalNodes>0 -1 143 4.62109596e-03</internalNodes><leafValues>-0.1224 0.3034</leafValues></_>
<_><internalNodes>0 -1 144 -2.64488161e-04</internalNodes><leafValues>0.2290 -0.1484</leafValues></_>
<_><internalNodes>0 -1 145 -2.47722352e-03</internalNodes><leafValues>-0.6605 0.0429</leafValues></_>
<_><internalNodes>0 -1 146 -6.54788595e-03</internalNodes><leafValues>-0.7021 0.0305</leafValues></_>
<_><internalNodes>0 -1 147 6.51128590e-03</internalNodes><leafValues>-0.0934 0.2880</leafValues></_>
<_><internalNodes>0 -1 148 7.56186992e-03</internalNodes><leafValues>-0.1225 0.2459</leafValues></_>
<_><internalNodes>0 -1 149 2.34514009e-04</internalNodes><leafValues>-0.1433 0.1876</leafValues></_>
<_><internalNodes>0 -1 150 6.38240390e-03</internalNodes><leafValues>0.0634 -0.4362</leafValues></_>
<_><internalNodes>0 -1 151 -4.82128635e-02</internalNodes><leafValues>0.3553 -0.0835</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>50</maxWeakCount><stageThreshold>-1.530850</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 152 7.14269839e-03</internalNodes><leafValues>-0.2229 0.4074</leafValues></_>
<_><internalNodes>0 -1 153 -1.58929095e-01</internalNodes><leafValues>0.4471 -0.1890</leafValues></_>
<_><internalNodes>0 -1 154 1.08443983e-02</internalNodes><leafValues>-0.1800 0.3200</leafValues></_>
<_><internalNodes>0 -1 155 -2.21049041e-03</internalNodes><leafValues>0.2953 -0.1393</leafValues></_>
<_><internalNodes>0 -1 156 5.87611459e-04</internalNodes><leafValues>-0.1565 0.3064</leafValues></_>
<_><internalNodes>0 -1 157 -7.83424824e-04</internalNodes><leafValues>0.3184 -0.1987</leafValues></_>
<_><internalNodes>0 -1 158 1.41750544e-01</internalNodes><leafValues>-0.1107 0.3406</leafValues></_>
<_><internalNodes>0 -1 159 -7.95297921e-02</internalNodes><leafValues>0.3926 -0.0907</leafValues></_>
<_><internalNodes>0 -1 160 2.62649730e-03</internalNodes><leafValues>-0.1334 0.3117</leafValues></_>
<_><internalNodes>0 -1 161 -1.74886640e-03</internalNodes><leafValues>-0.7013 0.0613</leafValues></_>
<_><internalNodes>0 -1 162 -1.22142304e-03</internalNodes><leafValues>-0.7443 0.0435</leafValues></_>
<_><internalNodes>0 -1 163 -7.57499598e-04</internalNodes><leafValues>-0.4272 0.0750</leafValues></_>
<_><internalNodes>0 -1 164 1.38866110e-03</internalNodes><leafValues>0.0678 -0.4752</leafValues></_>
<_><internalNodes>0 -1 165 2.05166638e-03</internalNodes><leafValues>-0.1317 0.3291</leafValues></_>
<_><internalNodes>0 -1 166 7.40434974e-04</internalNodes><leafValues>0.0684 -0.5612</leafValues></_>
<_><internalNodes>0 -1 167 2.29415018e-03</internalNodes><leafValues>-0.1088 0.3236</leafValues></_>
<_><internalNodes>0 -1 168 1.93009339e-03</internalNodes><leafValues>-0.1167 0.2610</leafValues></_>
<_><internalNodes>0 -1 169 1.09526142e-03</internalNodes><leafValues>0.0619 -0.5690</leafValues></_>
<_><internalNodes>0 -1 170 1.40323609e-01</internalNodes><leafValues>0.0650 -0.3987</leafValues></_>
<_><internalNodes>0 -1 171 1.73569471e-03</internalNodes><leafValues>-0.1465 0.2362</leafValues></_>
<_><internalNodes>0 -1 172 -1.27826547e-02</internalNodes><leafValues>-0.5771 0.0482</leafValues></_>
<_><internalNodes>0 -1 173 -9.00629209e-04</internalNodes><leafValues>-0.6720 0.0587</leafValues></_>
<_><internalNodes>0 -1 174 6.10089675e-03</internalNodes><leafValues>-0.1264 0.2420</leafValues></_>
<_><internalNodes>0 -1 175 5.21539245e-04</internalNodes><leafValues>-0.1110 0.2499</leafValues></_>
<_><internalNodes>0 -1 176 2.48125643e-02</internalNodes><leafValues>-0.0779 0.3560</leafValues></_>
<_><internalNodes>0 -1 177 -1.25014633e-01</internalNodes><leafValues>0.3918 -0.0655</leafValues></_>
<_><internalNodes>0 -1 178 6.53361902e-04</internalNodes><leafValues>-0.1334 0.2705</leafValues></_>
<_><internalNodes>0 -1 179 5.21941110e-04</internalNodes><leafValues>-0.1182 0.2351</leafValues></_>
<_><internalNodes>0 -1 180 8.16084445e-04</internalNodes><leafValues>-0.1098 0.2267</leafValues></_>
<_><internalNodes>0 -1 181 -9.42101888e-03</internalNodes><leafValues>-0.4848 0.0593</leafValues></_>
<_><internalNodes>0 -1 182 3.60969920e-04</internalNodes><leafValues>-0.1258 0.2261</leafValues></_>
<_><internalNodes>0 -1 183 -3.60280275e-04</internalNodes><leafValues>0.2291 -0.1046</leafValues></_>
<_><internalNodes>0 -1 184 -2.06689630e-03</internalNodes><leafValues>0.2166 -0.1090</leafValues></_>
<_><internalNodes>0 -1 185 -1.74397696e-03</internalNodes><leafValues>-0.6499 0.0472</leafValues></_>
<_><internalNodes>0 -1 186 1.40901376e-03</internalNodes><leafValues>0.0357 -0.6386</leafValues></_>
<_><internalNodes>0 -1 187 9.76748765e-04</internalNodes><leafValues>-0.0993 0.2560</leafValues></_>
<_><internalNodes>0 -1 188 -3.71134374e-04</internalNodes><leafValues>0.2214 -0.1358</leafValues></_>
<_><internalNodes>0 -1 189 8.54296684e-02</internalNodes><leafValues>-0.1053 0.2628</leafValues></_>
<_><internalNodes>0 -1 190 8.11005011e-03</internalNodes><leafValues>-0.1069 0.2637</leafValues></_>
<_><internalNodes>0 -1 191 -6.83130696e-03</internalNodes><leafValues>0.2900 -0.0943</leafValues></_>
<_><internalNodes>0 -1 192 -1.45830656e-03</internalNodes><leafValues>-0.6894 0.0449</leafValues></_>
<_><internalNodes>0 -1 193 -5.89693198e-03</internalNodes><leafValues>-0.4613 0.0532</leafValues></_>
<_><internalNodes>0 -1 194 -2.16605770e-03</internalNodes><leafValues>-0.8176 0.0314</leafValues></_>
<_><internalNodes>0 -1 195 4.61126491e-03</internalNodes><leafValues>-0.0964 0.2453</leafValues></_>
<_><internalNodes>0 -1 196 2.71825073e-03</internalNodes><leafValues>0.0391 -0.7100</leafValues></_>
<_><internalNodes>0 -1 197 1.75053447e-01</internalNodes><leafValues>-0.0880 0.3362</leafValues></_>
<_><internalNodes>0 -1 198 -3.12542822e-03</internalNodes><leafValues>-0.6783 0.0410</leafValues></_>
<_><internalNodes>0 -1 199 3.49248648e-02</internalNodes><leafValues>-0.0718 0.3939</leafValues></_>
<_><internalNodes>0 -1 200 -1.47673711e-02</internalNodes><leafValues>0.3452 -0.0960</leafValues></_>
<_><internalNodes>0 -1 201 1.95884332e-03</internalNodes><leafValues>0.0752 -0.3675</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>57</maxWeakCount><stageThreshold>-1.494450</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 202 3.28434259e-02</internalNodes><leafValues>-0.2670 0.2835</leafValues></_>
<_><internalNodes>0 -1 203 1.18474737e-02</internalNodes><leafValues>-0.1974 0.2740</leafValues></_>
<_><internalNodes>0 -1 204 8.68525356e-04</internalNodes><leafValues>-0.1510 0.3064</leafValues></_>
<_><internalNodes>0 -1 205 1.38124824e-03</internalNodes><leafValues>0.0728 -0.5706</leafValues></_>
<_><internalNodes>0 -1 206 -2.20703855e-02</internalNodes><leafValues>0.2518 -0.1694</leafValues></_>
<_><internalNodes>0 -1 207 9.61949117e-04</internalNodes><leafValues>-0.1216 0.3198</leafValues></_>
<_><internalNodes>0 -1 208 -5.80219552e-04</internalNodes><leafValues>0.2879 -0.1426</leafValues></_>
<_><internalNodes>0 -1 209 6.79640099e-04</internalNodes><leafValues>-0.1512 0.2465</leafValues></_>
<_><internalNodes>0 -1 210 2.81271059e-03</internalNodes><leafValues>0.0557 -0.5925</leafValues></_>
<_><internalNodes>0 -1 211 9.12528019e-04</internalNodes><leafValues>0.0471 -0.6587</leafValues></_>
<_><internalNodes>0 -1 212 -6.54565915e-03</internalNodes><leafValues>0.2928 -0.1285</leafValues></_>
<_><internalNodes>0 -1 213 -1.53922588e-02</internalNodes><leafValues>0.3603 -0.1050</leafValues></_>
<_><internalNodes>0 -1 214 -2.74662822e-01</internalNodes><leafValues>0.2870 -0.0979</leafValues></_>
<_><internalNodes>0 -1 215 1.45978015e-03</internalNodes><leafValues>-0.1201 0.2471</leafValues></_>
<_><internalNodes>0 -1 216 -1.54655753e-03</internalNodes><leafValues>-0.5567 0.0586</leafValues></_>
<_><internalNodes>0 -1 217 -4.69587278e-04</internalNodes><leafValues>0.2530 -0.1275</leafValues></_>
<_><internalNodes>0 -1 218 -5.04660420e-04</internalNodes><leafValues>0.2330 -0.1492</leafValues></_>
<_><internalNodes>0 -1 219 7.68975466e-02</internalNodes><leafValues>-0.0787 0.3518</leafValues></_>
<_><internalNodes>0 -1 220 3.22115049e-03</internalNodes><leafValues>-0.1283 0.2838</leafValues></_>
<_><internalNodes>0 -1 221 -2.77817855e-03</internalNodes><leafValues>-0.5637 0.0594</leafValues></_>
<_><internalNodes>0 -1 222 2.27629691e-02</internalNodes><leafValues>-0.0849 0.3715</leafValues></_>
<_><internalNodes>0 -1 223 7.50920177e-03</internalNodes><leafValues>0.0626 -0.5305</leafValues></_>
<_><internalNodes>0 -1 224 -4.64637764e-04</internalNodes><leafValues>0.2082 -0.1232</leafValues></_>
<_><internalNodes>0 -1 225 -9.64869745e-03</internalNodes><leafValues>-0.7388 0.0365</leafValues></_>
<_><internalNodes>0 -1 226 -6.55183103e-04</internalNodes><leafValues>-0.3767 0.0734</leafValues></_>
<_><internalNodes>0 -1 227 -8.40821303e-04</internalNodes><leafValues>0.2186 -0.1103</leafValues></_>
<_><internalNodes>0 -1 228 -9.87184234e-04</internalNodes><leafValues>0.1978 -0.1265</leafValues></_>
<_><internalNodes>0 -1 229 1.12522304e-01</internalNodes><leafValues>-0.0733 0.3316</leafValues></_>
<_><internalNodes>0 -1 230 -3.60749662e-03</internalNodes><leafValues>0.2700 -0.1282</leafValues></_>
<_><internalNodes>0 -1 231 7.03972764e-04</internalNodes><leafValues>-0.1342 0.2732</leafValues></_>
<_><internalNodes>0 -1 232 -1.96068874e-03</internalNodes><leafValues>-0.7726 0.0323</leafValues></_>
<_><internalNodes>0 -1 233 3.60940769e-02</internalNodes><leafValues>-0.0796 0.3501</leafValues></_>
<_><internalNodes>0 -1 234 -6.40392303e-04</internalNodes><leafValues>0.2474 -0.1024</leafValues></_>
<_><internalNodes>0 -1 235 3.20970267e-03</internalNodes><leafValues>-0.1037 0.2307</leafValues></_>
<_><internalNodes>0 -1 236 -1.32657622e-03</internalNodes><leafValues>-0.7153 0.0396</leafValues></_>
<_><internalNodes>0 -1 237 -1.82289407e-02</internalNodes><leafValues>0.1622 -0.1278</leafValues></_>
<_><internalNodes>0 -1 238 -3.68824811e-03</internalNodes><leafValues>-0.7888 0.0337</leafValues></_>
<_><internalNodes>0 -1 239 6.14951830e-04</internalNodes><leafValues>0.0482 -0.4843</leafValues></_>
<_><internalNodes>0 -1 240 2.72741355e-03</internalNodes><leafValues>-0.1155 0.2093</leafValues></_>
<_><internalNodes>0 -1 241 2.76244581e-02</internalNodes><leafValues>-0.0835 0.3016</leafValues></_>
<_><internalNodes>0 -1 242 -1.70978412e-01</internalNodes><leafValues>-0.7136 0.0325</leafValues></_>
<_><internalNodes>0 -1 243 -5.66412043e-03</internalNodes><leafValues>-0.8849 0.0175</leafValues></_>
<_><internalNodes>0 -1 244 4.77559865e-04</internalNodes><leafValues>-0.1315 0.1760</leafValues></_>
<_><internalNodes>0 -1 245 4.43424843e-03</internalNodes><leafValues>-0.0726 0.3900</leafValues></_>
<_><internalNodes>0 -1 246 1.00963237e-03</internalNodes><leafValues>0.0418 -0.5506</leafValues></_>
<_><internalNodes>0 -1 247 2.38707513e-02</internalNodes><leafValues>-0.1128 0.2046</leafValues></_>
<_><internalNodes>0 -1 248 2.16604024e-03</internalNodes><leafValues>0.0305 -0.7456</leafValues></_>
<_><internalNodes>0 -1 249 -3.26852389e-02</internalNodes><leafValues>0.3450 -0.0645</leafValues></_>
<_><internalNodes>0 -1 250 6.42555300e-03</internalNodes><leafValues>0.0622 -0.3465</leafValues></_>
<_><internalNodes>0 -1 251 3.91772017e-03</internalNodes><leafValues>-0.1163 0.2178</leafValues></_>
<_><internalNodes>0 -1 252 1.63330697e-03</internalNodes><leafValues>-0.1111 0.1875</leafValues></_>
<_><internalNodes>0 -1 253 -5.24621755e-02</internalNodes><leafValues>-0.6518 0.0334</leafValues></_>
<_><internalNodes>0 -1 254 -1.97136588e-03</internalNodes><leafValues>-0.4222 0.0453</leafValues></_>
<_><internalNodes>0 -1 255 2.64449418e-03</internalNodes><leafValues>-0.1304 0.1908</leafValues></_>
<_><internalNodes>0 -1 256 -1.09924208e-02</internalNodes><leafValues>0.2979 -0.0645</leafValues></_>
<_><internalNodes>0 -1 257 2.32550129e-03</internalNodes><leafValues>0.0444 -0.4839</leafValues></_>
<_><internalNodes>0 -1 258 1.01084262e-02</internalNodes><leafValues>-0.0758 0.2520</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>64</maxWeakCount><stageThreshold>-1.453450</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 259 1.51237659e-03</internalNodes><leafValues>-0.2637 0.2956</leafValues></_>
<_><internalNodes>0 -1 260 -4.76825722e-02</internalNodes><leafValues>0.3550 -0.1383</leafValues></_>
<_><internalNodes>0 -1 261 4.22470458e-03</internalNodes><leafValues>0.1177 -0.3635</leafValues></_>
<_><internalNodes>0 -1 262 -2.43075611e-03</internalNodes><leafValues>-0.5474 0.0671</leafValues></_>
<_><internalNodes>0 -1 263 1.13893226e-02</internalNodes><leafValues>-0.1314 0.3181</leafValues></_>
<_><internalNodes>0 -1 264 5.16808778e-03</internalNodes><leafValues>-0.1249 0.2835</leafValues></_>
<_><internalNodes>0 -1 265 -2.59656645e-03</internalNodes><leafValues>0.2040 -0.1529</leafValues></_>
<_><internalNodes>0 -1 266 7.31609762e-03</internalNodes><leafValues>-0.0931 0.3299</leafValues></_>
<_><internalNodes>0 -1 267 3.81560065e-03</internalNodes><leafValues>-0.1004 0.2694</leafValues></_>
<_><internalNodes>0 -1 268 1.83869805e-03</internalNodes><leafValues>-0.1037 0.2615</leafValues></_>
<_><internalNodes>0 -1 269 4.01305035e-03</internalNodes><leafValues>-0.0967 0.3319</leafValues></_>
<_><internalNodes>0 -1 270 3.54678407e-02</internalNodes><leafValues>0.0495 -0.5767</leafValues></_>
<_><internalNodes>0 -1 271 4.46379557e-03</internalNodes><leafValues>0.0539 -0.4928</leafValues></_>
<_><internalNodes>0 -1 272 -1.90494210e-03</internalNodes><leafValues>0.2392 -0.1234</leafValues></_>
<_><internalNodes>0 -1 273 -1.76791921e-02</internalNodes><leafValues>-0.3624 0.0713</leafValues></_>
<_><internalNodes>0 -1 274 3.61612812e-03</internalNodes><leafValues>0.0442 -0.6238</leafValues></_>
<_><internalNodes>0 -1 275 3.89034301e-03</internalNodes><leafValues>-0.1177 0.2157</leafValues></_>
<_><internalNodes>0 -1 276 1.13141723e-03</internalNodes><leafValues>0.0535 -0.4712</leafValues></_>
<_><internalNodes>0 -1 277 1.08089671e-03</internalNodes><leafValues>-0.1219 0.2060</leafValues></_>
<_><internalNodes>0 -1 278 2.43856711e-03</internalNodes><leafValues>0.0498 -0.5242</leafValues></_>
<_><internalNodes>0 -1 279 -1.33682042e-03</internalNodes><leafValues>0.2431 -0.1349</leafValues></_>
<_><internalNodes>0 -1 280 5.73420711e-03</internalNodes><leafValues>0.0324 -0.7224</leafValues></_>
<_><internalNodes>0 -1 281 1.32830925e-02</internalNodes><leafValues>-0.0825 0.2998</leafValues></_>
<_><internalNodes>0 -1 282 -2.19777152e-02</internalNodes><leafValues>0.3185 -0.0769</leafValues></_>
<_><internalNodes>0 -1 283 3.52685060e-03</internalNodes><leafValues>0.0448 -0.5871</leafValues></_>
<_><internalNodes>0 -1 284 1.12920366e-02</internalNodes><leafValues>-0.1289 0.1947</leafValues></_>
<_><internalNodes>0 -1 285 2.90720463e-02</internalNodes><leafValues>0.0514 -0.4563</leafValues></_>
<_><internalNodes>0 -1 286 -4.37379628e-03</internalNodes><leafValues>0.2271 -0.1007</leafValues></_>
<_><internalNodes>0 -1 287 1.24923456e-02</internalNodes><leafValues>0.0374 -0.6568</leafValues></_>
<_><internalNodes>0 -1 288 -3.11646424e-03</internalNodes><leafValues>-0.7812 0.0278</leafValues></_>
<_><internalNodes>0 -1 289 6.63185865e-03</internalNodes><leafValues>0.0318 -0.5933</leafValues></_>
<_><internalNodes>0 -1 290 3.49168759e-03</internalNodes><leafValues>0.0473 -0.4258</leafValues></_>
<_><internalNodes>0 -1 291 2.25084648e-03</internalNodes><leafValues>-0.1096 0.1809</leafValues></_>
<_><internalNodes>0 -1 292 -2.78226612e-03</internalNodes><leafValues>-0.6444 0.0331</leafValues></_>
<_><internalNodes>0 -1 293 8.03418458e-04</internalNodes><leafValues>-0.0781 0.2867</leafValues></_>
<_><internalNodes>0 -1 294 -1.77352458e-01</internalNodes><leafValues>0.5186 -0.0489</leafValues></_>
<_><internalNodes>0 -1 295 -1.93662420e-02</internalNodes><leafValues>0.2072 -0.1008</leafValues></_>
<_><internalNodes>0 -1 296 1.55823976e-02</internalNodes><leafValues>-0.0735 0.2789</leafValues></_>
<_><internalNodes>0 -1 297 -1.97531432e-02</internalNodes><leafValues>0.2072 -0.1061</leafValues></_>
<_><internalNodes>0 -1 298 1.45713612e-03</internalNodes><leafValues>-0.0890 0.2221</leafValues></_>
<_><internalNodes>0 -1 299 3.26938462e-03</internalNodes><leafValues>0.0267 -0.7536</leafValues></_>
<_><internalNodes>0 -1 300 -1.17631614e-01</internalNodes><leafValues>0.2106 -0.0988</leafValues></_>
<_><internalNodes>0 -1 301 6.66928478e-04</internalNodes><leafValues>-0.1077 0.1914</leafValues></_>
<_><internalNodes>0 -1 302 -3.35861295e-02</internalNodes><leafValues>-0.9071 0.0228</leafValues></_>
<_><internalNodes>0 -1 303 7.93034211e-04</internalNodes><leafValues>-0.1323 0.1766</leafValues></_>
<_><internalNodes>0 -1 304 -1.28256530e-03</internalNodes><leafValues>0.1779 -0.1157</leafValues></_>
<_><internalNodes>0 -1 305 -1.22621777e-02</internalNodes><leafValues>-0.9119 0.0235</leafValues></_>
<_><internalNodes>0 -1 306 1.73143782e-02</internalNodes><leafValues>-0.0670 0.2883</leafValues></_>
<_><internalNodes>0 -1 307 -9.38427169e-04</internalNodes><leafValues>-0.3717 0.0520</leafValues></_>
<_><internalNodes>0 -1 308 1.39134340e-02</internalNodes><leafValues>0.0506 -0.4195</leafValues></_>
<_><internalNodes>0 -1 309 -2.58907024e-03</internalNodes><leafValues>-0.6155 0.0300</leafValues></_>
<_><internalNodes>0 -1 310 1.02739828e-03</internalNodes><leafValues>0.0470 -0.4253</leafValues></_>
<_><internalNodes>0 -1 311 8.07677582e-03</internalNodes><leafValues>0.0532 -0.3510</leafValues></_>
<_><internalNodes>0 -1 312 -3.99342924e-03</internalNodes><leafValues>0.1956 -0.0964</leafValues></_>
<_><internalNodes>0 -1 313 -4.19254880e-04</internalNodes><leafValues>0.2043 -0.0968</leafValues></_>
<_><internalNodes>0 -1 314 -1.30716227e-02</internalNodes><leafValues>0.2273 -0.0824</leafValues></_>
<_><internalNodes>0 -1 315 -5.10796346e-03</internalNodes><leafValues>0.2357 -0.0903</leafValues></_>
<_><internalNodes>0 -1 316 -8.39149952e-03</internalNodes><leafValues>-0.7085 0.0296</leafValues></_>
<_><internalNodes>0 -1 317 3.99746187e-03</internalNodes><leafValues>0.0186 -0.7971</leafValues></_>
<_><internalNodes>0 -1 318 -4.51227650e-04</internalNodes><leafValues>0.1981 -0.1038</leafValues></_>
<_><internalNodes>0 -1 319 2.53127187e-01</internalNodes><leafValues>-0.0713 0.2746</leafValues></_>
<_><internalNodes>0 -1 320 2.37621181e-03</internalNodes><leafValues>-0.0649 0.2635</leafValues></_>
<_><internalNodes>0 -1 321 3.50908190e-03</internalNodes><leafValues>-0.1040 0.1845</leafValues></_>
<_><internalNodes>0 -1 322 -2.35763099e-03</internalNodes><leafValues>0.1778 -0.0944</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>71</maxWeakCount><stageThreshold>-1.514750</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 323 -3.18185519e-03</internalNodes><leafValues>0.3313 -0.2201</leafValues></_>
<_><internalNodes>0 -1 324 -8.45968053e-02</internalNodes><leafValues>0.2771 -0.1386</leafValues></_>
<_><internalNodes>0 -1 325 -6.10586489e-04</internalNodes><leafValues>-0.5267 0.0791</leafValues></_>
<_><internalNodes>0 -1 326 -1.27110723e-03</internalNodes><leafValues>-0.4984 0.0678</leafValues></_>
<_><internalNodes>0 -1 327 9.02733766e-04</internalNodes><leafValues>-0.1339 0.2903</leafValues></_>
<_><internalNodes>0 -1 328 -3.11850570e-04</internalNodes><leafValues>0.2832 -0.1765</leafValues></_>
<_><internalNodes>0 -1 329 -1.18407104e-02</internalNodes><leafValues>-0.4312 0.0857</leafValues></_>
<_><internalNodes>0 -1 330 1.14833266e-01</internalNodes><leafValues>-0.1362 0.2297</leafValues></_>
<_><internalNodes>0 -1 331 -2.36474723e-02</internalNodes><leafValues>0.3078 -0.0890</leafValues></_>
<_><internalNodes>0 -1 332 -3.91206704e-03</internalNodes><leafValues>0.2665 -0.0915</leafValues></_>
<_><internalNodes>0 -1 333 3.43049690e-03</internalNodes><leafValues>-0.1261 0.2273</leafValues></_>
<_><internalNodes>0 -1 334 1.67009933e-03</internalNodes><leafValues>0.0562 -0.4727</leafValues></_>
<_><internalNodes>0 -1 335 1.88576896e-03</internalNodes><leafValues>0.0480 -0.4723</leafValues></_>
<_><internalNodes>0 -1 336 1.06024388e-02</internalNodes><leafValues>0.0454 -0.4840</leafValues></_>
<_><internalNodes>0 -1 337 2.34805141e-03</internalNodes><leafValues>0.0402 -0.4831</leafValues></_>
<_><internalNodes>0 -1 338 -3.17236260e-02</internalNodes><leafValues>-0.4646 0.0483</leafValues></_>
<_><internalNodes>0 -1 339 4.57021315e-03</internalNodes><leafValues>-0.1047 0.2183</leafValues></_>
<_><internalNodes>0 -1 340 2.73602456e-03</internalNodes><leafValues>-0.0987 0.2212</leafValues></_>
<_><internalNodes>0 -1 341 4.54228371e-04</internalNodes><leafValues>-0.1095 0.2227</leafValues></_>
<_><internalNodes>0 -1 342 -6.41592313e-04</internalNodes><leafValues>0.2494 -0.1187</leafValues></_>
<_><internalNodes>0 -1 343 1.37873553e-03</internalNodes><leafValues>0.0849 -0.3027</leafValues></_>
<_><internalNodes>0 -1 344 1.24907494e-03</internalNodes><leafValues>-0.1035 0.2234</leafValues></_>
<_><internalNodes>0 -1 345 -9.84470174e-03</internalNodes><leafValues>-0.8129 0.0269</leafValues></_>
<_><internalNodes>0 -1 346 2.95441598e-04</internalNodes><leafValues>-0.1231 0.1677</leafValues></_>
<_><internalNodes>0 -1 347 -4.86989319e-03</internalNodes><leafValues>0.2247 -0.0940</leafValues></_>
<_><internalNodes>0 -1 348 1.09180296e-03</internalNodes><leafValues>0.0391 -0.5433</leafValues></_>
<_><internalNodes>0 -1 349 7.78145855e-04</internalNodes><leafValues>0.0467 -0.4125</leafValues></_>
<_><internalNodes>0 -1 350 -3.60245369e-02</internalNodes><leafValues>-0.7865 0.0213</leafValues></_>
<_><internalNodes>0 -1 351 1.72782131e-03</internalNodes><leafValues>-0.1063 0.2279</leafValues></_>
<_><internalNodes>0 -1 352 -5.92775876e-03</internalNodes><leafValues>-0.7647 0.0285</leafValues></_>
<_><internalNodes>0 -1 353 3.39931250e-03</internalNodes><leafValues>-0.1051 0.1977</leafValues></_>
<_><internalNodes>0 -1 354 2.86060758e-03</internalNodes><leafValues>-0.1092 0.1834</leafValues></_>
<_><internalNodes>0 -1 355 3.13409939e-02</internalNodes><leafValues>0.0420 -0.4554</leafValues></_>
<_><internalNodes>0 -1 356 5.97614795e-04</internalNodes><leafValues>-0.1096 0.1847</leafValues></_>
<_><internalNodes>0 -1 357 -1.93239702e-03</internalNodes><leafValues>-0.4786 0.0404</leafValues></_>
<_><internalNodes>0 -1 358 -1.25955595e-02</internalNodes><leafValues>-0.7187 0.0246</leafValues></_>
<_><internalNodes>0 -1 359 -3.40866297e-03</internalNodes><leafValues>0.2269 -0.0889</leafValues></_>
<_><internalNodes>0 -1 360 -1.35146873e-03</internalNodes><leafValues>-0.7021 0.0361</leafValues></_>
<_><internalNodes>0 -1 361 2.23702379e-03</internalNodes><leafValues>-0.1355 0.1578</leafValues></_>
<_><internalNodes>0 -1 362 1.50426440e-02</internalNodes><leafValues>-0.0817 0.2478</leafValues></_>
<_><internalNodes>0 -1 363 -2.01263040e-01</internalNodes><leafValues>0.3908 -0.0462</leafValues></_>
<_><internalNodes>0 -1 364 -4.21860702e-02</internalNodes><leafValues>-0.6255 0.0333</leafValues></_>
<_><internalNodes>0 -1 365 6.74723461e-03</internalNodes><leafValues>-0.0914 0.2939</leafValues></_>
<_><internalNodes>0 -1 366 -6.83968812e-02</internalNodes><leafValues>0.1967 -0.1029</leafValues></_>
<_><internalNodes>0 -1 367 8.10995698e-04</internalNodes><leafValues>-0.1089 0.2139</leafValues></_>
<_><internalNodes>0 -1 368 -1.44077435e-01</internalNodes><leafValues>0.3276 -0.0632</leafValues></_>
<_><internalNodes>0 -1 369 -3.38542275e-04</internalNodes><leafValues>0.1777 -0.1155</leafValues></_>
<_><internalNodes>0 -1 370 4.05104831e-04</internalNodes><leafValues>-0.1004 0.2017</leafValues></_>
<_><internalNodes>0 -1 371 7.32118636e-02</internalNodes><leafValues>0.0310 -0.6337</leafValues></_>
<_><internalNodes>0 -1 372 -7.37857446e-03</internalNodes><leafValues>-0.7972 0.0188</leafValues></_>
<_><internalNodes>0 -1 373 1.53063796e-02</internalNodes><leafValues>0.0239 -0.6160</leafValues></_>
<_><internalNodes>0 -1 374 -2.76879407e-04</internalNodes><leafValues>0.2104 -0.1374</leafValues></_>
<_><internalNodes>0 -1 375 1.30727468e-03</internalNodes><leafValues>0.0285 -0.6302</leafValues></_>
<_><internalNodes>0 -1 376 -7.60057941e-04</internalNodes><leafValues>0.1618 -0.0984</leafValues></_>
<_><internalNodes>0 -1 377 5.47476113e-03</internalNodes><leafValues>-0.0861 0.2089</leafValues></_>
<_><internalNodes>0 -1 378 -7.84063339e-03</internalNodes><leafValues>0.2203 -0.0909</leafValues></_>
<_><internalNodes>0 -1 379 1.97525695e-03</internalNodes><leafValues>-0.0951 0.1835</leafValues></_>
<_><internalNodes>0 -1 380 7.46096950e-04</internalNodes><leafValues>-0.0817 0.2142</leafValues></_>
<_><internalNodes>0 -1 381 -1.19055863e-02</internalNodes><leafValues>-0.3367 0.0536</leafValues></_>
<_><internalNodes>0 -1 382 -7.45618250e-04</internalNodes><leafValues>-0.2766 0.0636</leafValues></_>
<_><internalNodes>0 -1 383 2.91060889e-03</internalNodes><leafValues>0.0329 -0.4831</leafValues></_>
<_><internalNodes>0 -1 384 1.64677277e-02</internalNodes><leafValues>0.0258 -0.6238</leafValues></_>
<_><internalNodes>0 -1 385 -1.30988732e-02</internalNodes><leafValues>0.2077 -0.0840</leafValues></_>
<_><internalNodes>0 -1 386 2.34148465e-03</internalNodes><leafValues>-0.0961 0.2082</leafValues></_>
<_><internalNodes>0 -1 387 3.69775482e-03</internalNodes><leafValues>0.0372 -0.4863</leafValues></_>
<_><internalNodes>0 -1 388 1.13431998e-02</internalNodes><leafValues>0.0389 -0.4512</leafValues></_>
<_><internalNodes>0 -1 389 3.21694836e-03</internalNodes><leafValues>-0.0620 0.2947</leafValues></_>
<_><internalNodes>0 -1 390 -2.94124335e-02</internalNodes><leafValues>0.2742 -0.0593</leafValues></_>
<_><internalNodes>0 -1 391 1.81052834e-04</internalNodes><leafValues>-0.1003 0.1582</leafValues></_>
<_><internalNodes>0 -1 392 3.93159362e-03</internalNodes><leafValues>0.0348 -0.5166</leafValues></_>
<_><internalNodes>0 -1 393 -3.20979021e-03</internalNodes><leafValues>0.1816 -0.0961</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>78</maxWeakCount><stageThreshold>-1.301050</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 394 -5.20797819e-02</internalNodes><leafValues>0.3857 -0.1971</leafValues></_>
<_><internalNodes>0 -1 395 -1.06161162e-01</internalNodes><leafValues>0.2360 -0.1713</leafValues></_>
<_><internalNodes>0 -1 396 1.36451945e-02</internalNodes><leafValues>-0.0848 0.3317</leafValues></_>
<_><internalNodes>0 -1 397 6.48171641e-04</internalNodes><leafValues>-0.1356 0.2000</leafValues></_>
<_><internalNodes>0 -1 398 4.83991802e-02</internalNodes><leafValues>-0.1405 0.1890</leafValues></_>
<_><internalNodes>0 -1 399 2.37782001e-02</internalNodes><leafValues>-0.0898 0.3264</leafValues></_>
<_><internalNodes>0 -1 400 1.39490813e-02</internalNodes><leafValues>-0.1021 0.2503</leafValues></_>
<_><internalNodes>0 -1 401 -2.66391505e-03</internalNodes><leafValues>-0.5643 0.0446</leafValues></_>
<_><internalNodes>0 -1 402 -1.06330495e-03</internalNodes><leafValues>0.1972 -0.1165</leafValues></_>
<_><internalNodes>0 -1 403 -2.96579301e-03</internalNodes><leafValues>0.2469 -0.1032</leafValues></_>
<_><internalNodes>0 -1 404 -1.01280212e-03</internalNodes><leafValues>-0.4129 0.0554</leafValues></_>
<_><internalNodes>0 -1 405 3.66025418e-03</internalNodes><leafValues>-0.0982 0.2428</leafValues></_>
<_><internalNodes>0 -1 406 1.77402329e-03</internalNodes><leafValues>0.0493 -0.5239</leafValues></_>
<_><internalNodes>0 -1 407 -9.35787708e-03</internalNodes><leafValues>0.2374 -0.1165</leafValues></_>
<_><internalNodes>0 -1 408 2.80429795e-03</internalNodes><leafValues>-0.1057 0.2156</leafValues></_>
<_><internalNodes>0 -1 409 7.73124164e-04</internalNodes><leafValues>0.0412 -0.5645</leafValues></_>
<_><internalNodes>0 -1 410 -4.75250650e-04</internalNodes><leafValues>0.2154 -0.0934</leafValues></_>
<_><internalNodes>0 -1 411 2.39529833e-02</internalNodes><leafValues>0.0365 -0.6191</leafValues></_>
<_><internalNodes>0 -1 412 3.32193449e-03</internalNodes><leafValues>-0.1031 0.2283</leafValues></_>
<_><internalNodes>0 -1 413 -1.64637156e-03</internalNodes><leafValues>0.2682 -0.1545</leafValues></_>
<_><internalNodes>0 -1 414 5.21924812e-04</internalNodes><leafValues>-0.1320 0.1661</leafValues></_>
<_><internalNodes>0 -1 415 8.50357581e-04</internalNodes><leafValues>0.0376 -0.5569</leafValues></_>
<_><internalNodes>0 -1 416 1.22438315e-02</internalNodes><leafValues>0.0275 -0.7644</leafValues></_>
<_><internalNodes>0 -1 417 -2.08937749e-02</internalNodes><leafValues>0.2264 -0.0978</leafValues></_>
<_><internalNodes>0 -1 418 1.66583247e-03</internalNodes><leafValues>-0.1130 0.1925</leafValues></_>
<_><internalNodes>0 -1 419 -1.05830878e-02</internalNodes><leafValues>0.2934 -0.0664</leafValues></_>
<_><internalNodes>0 -1 420 -1.90661103e-03</internalNodes><leafValues>-0.4526 0.0553</leafValues></_>
<_><internalNodes>0 -1 421 1.58958286e-02</internalNodes><leafValues>0.0510 -0.3682</leafValues></_>
<_><internalNodes>0 -1 422 1.26268584e-02</internalNodes><leafValues>0.0338 -0.4909</leafValues></_>
<_><internalNodes>0 -1 423 1.38596632e-03</internalNodes><leafValues>-0.1043 0.1870</leafValues></_>
<_><internalNodes>0 -1 424 2.86515988e-03</internalNodes><leafValues>-0.1209 0.1707</leafValues></_>
<_><internalNodes>0 -1 425 1.13429688e-03</internalNodes><leafValues>0.0583 -0.3219</leafValues></_>
<_><internalNodes>0 -1 426 -6.37347624e-03</internalNodes><leafValues>0.2779 -0.0724</leafValues></_>
<_><internalNodes>0 -1 427 5.45682013e-03</internalNodes><leafValues>0.0428 -0.4079</leafValues></_>
<_><internalNodes>0 -1 428 1.87897217e-03</internalNodes><leafValues>-0.0696 0.2946</leafValues></_>
<_><internalNodes>0 -1 429 -1.52547657e-03</internalNodes><leafValues>-0.5868 0.0356</leafValues></_>
<_><internalNodes>0 -1 430 3.49046662e-04</internalNodes><leafValues>-0.1321 0.1438</leafValues></_>
<_><internalNodes>0 -1 431 1.76721020e-03</internalNodes><leafValues>-0.0853 0.2320</leafValues></_>
<_><internalNodes>0 -1 432 -8.54127482e-02</internalNodes><leafValues>0.2929 -0.0582</leafValues></_>
<_><internalNodes>0 -1 433 1.01878680e-03</internalNodes><leafValues>-0.1001 0.1753</leafValues></_>
<_><internalNodes>0 -1 434 3.24983671e-02</internalNodes><leafValues>0.0235 -0.7439</leafValues></_>
<_><internalNodes>0 -1 435 5.67403808e-03</internalNodes><leafValues>-0.0835 0.2203</leafValues></_>
<_><internalNodes>0 -1 436 -3.31239775e-03</internalNodes><leafValues>0.1797 -0.1133</leafValues></_>
<_><internalNodes>0 -1 437 2.47204164e-03</internalNodes><leafValues>0.0321 -0.5680</leafValues></_>
<_><internalNodes>0 -1 438 3.68025107e-03</internalNodes><leafValues>0.0197 -0.6711</leafValues></_>
<_><internalNodes>0 -1 439 -3.86185152e-03</internalNodes><leafValues>-0.8060 0.0211</leafValues></_>
<_><internalNodes>0 -1 440 9.36296768e-04</internalNodes><leafValues>-0.0971 0.1862</leafValues></_>
<_><internalNodes>0 -1 441 8.23874027e-04</internalNodes><leafValues>-0.0926 0.1965</leafValues></_>
<_><internalNodes>0 -1 442 -2.56001344e-03</internalNodes><leafValues>-0.5066 0.0354</leafValues></_>
<_><internalNodes>0 -1 443 -8.03664774e-02</internalNodes><leafValues>0.4121 -0.0511</leafValues></_>
<_><internalNodes>0 -1 444 -1.29198481e-03</internalNodes><leafValues>-0.5499 0.0353</leafValues></_>
<_><internalNodes>0 -1 445 5.09794801e-04</internalNodes><leafValues>-0.1238 0.1639</leafValues></_>
<_><internalNodes>0 -1 446 1.14236493e-03</internalNodes><leafValues>0.0588 -0.2895</leafValues></_>
<_><internalNodes>0 -1 447 1.70147792e-02</internalNodes><leafValues>-0.1248 0.1263</leafValues></_>
<_><internalNodes>0 -1 448 -5.13098314e-02</internalNodes><leafValues>0.3517 -0.0551</leafValues></_>
<_><internalNodes>0 -1 449 -4.83421832e-02</internalNodes><leafValues>-0.4636 0.0408</leafValues></_>
<_><internalNodes>0 -1 450 -6.75899982e-01</internalNodes><leafValues>0.5796 -0.0321</leafValues></_>
<_><internalNodes>0 -1 451 4.37833369e-03</internalNodes><leafValues>-0.0837 0.1927</leafValues></_>
<_><internalNodes>0 -1 452 -4.29439917e-03</internalNodes><leafValues>-0.7114 0.0219</leafValues></_>
<_><internalNodes>0 -1 453 7.71321822e-03</internalNodes><leafValues>0.0195 -0.6522</leafValues></_>
<_><internalNodes>0 -1 454 -2.65645683e-02</internalNodes><leafValues>0.2092 -0.0729</leafValues></_>
<_><internalNodes>0 -1 455 2.68569946e-01</internalNodes><leafValues>-0.0564 0.2684</leafValues></_>
<_><internalNodes>0 -1 456 -1.42963976e-03</internalNodes><leafValues>0.1623 -0.1055</leafValues></_>
<_><internalNodes>0 -1 457 4.06824797e-03</internalNodes><leafValues>-0.0800 0.1856</leafValues></_>
<_><internalNodes>0 -1 458 -1.22874626e-03</internalNodes><leafValues>-0.5613 0.0406</leafValues></_>
<_><internalNodes>0 -1 459 7.98726454e-04</internalNodes><leafValues>-0.1235 0.1704</leafValues></_>
<_><internalNodes>0 -1 460 1.12612573e-02</internalNodes><leafValues>0.0234 -0.6772</leafValues></_>
<_><internalNodes>0 -1 461 -2.72477679e-02</internalNodes><leafValues>-0.6560 0.0190</leafValues></_>
<_><internalNodes>0 -1 462 -4.16694954e-03</internalNodes><leafValues>0.1999 -0.0953</leafValues></_>
<_><internalNodes>0 -1 463 3.10543999e-02</internalNodes><leafValues>0.0260 -0.6708</leafValues></_>
<_><internalNodes>0 -1 464 8.18929821e-03</internalNodes><leafValues>-0.0888 0.2068</leafValues></_>
<_><internalNodes>0 -1 465 2.95779714e-03</internalNodes><leafValues>0.0272 -0.5761</leafValues></_>
<_><internalNodes>0 -1 466 3.08276117e-02</internalNodes><leafValues>-0.0787 0.2305</leafValues></_>
<_><internalNodes>0 -1 467 -2.07885634e-04</internalNodes><leafValues>0.1595 -0.0846</leafValues></_>
<_><internalNodes>0 -1 468 -1.53487986e-02</internalNodes><leafValues>-0.6110 0.0245</leafValues></_>
<_><internalNodes>0 -1 469 -3.83527949e-03</internalNodes><leafValues>0.1680 -0.0907</leafValues></_>
<_><internalNodes>0 -1 470 -3.22060660e-04</internalNodes><leafValues>0.1250 -0.1214</leafValues></_>
<_><internalNodes>0 -1 471 6.33059070e-04</internalNodes><leafValues>-0.0578 0.2828</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>85</maxWeakCount><stageThreshold>-1.327950</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 472 1.61058262e-01</internalNodes><leafValues>-0.1365 0.4857</leafValues></_>
<_><internalNodes>0 -1 473 1.15358531e-02</internalNodes><leafValues>-0.1987 0.2635</leafValues></_>
<_><internalNodes>0 -1 474 -3.03868204e-04</internalNodes><leafValues>0.1940 -0.1383</leafValues></_>
<_><internalNodes>0 -1 475 1.95947848e-03</internalNodes><leafValues>-0.1128 0.2077</leafValues></_>
<_><internalNodes>0 -1 476 -8.60882457e-04</internalNodes><leafValues>-0.5178 0.0562</leafValues></_>
<_><internalNodes>0 -1 477 -2.72569954e-01</internalNodes><leafValues>0.2530 -0.0936</leafValues></_>
<_><internalNodes>0 -1 478 -1.34993121e-02</internalNodes><leafValues>0.2635 -0.0772</leafValues></_>
<_><internalNodes>0 -1 479 8.78854189e-04</internalNodes><leafValues>-0.1251 0.2175</leafValues></_>
<_><internalNodes>0 -1 480 6.03152439e-05</internalNodes><leafValues>-0.1427 0.1507</leafValues></_>
<_><internalNodes>0 -1 481 -4.43570781e-04</internalNodes><leafValues>0.2598 -0.0950</leafValues></_>
<_><internalNodes>0 -1 482 -2.08770391e-03</internalNodes><leafValues>-0.4644 0.0566</leafValues></_>
<_><internalNodes>0 -1 483 -4.83426638e-03</internalNodes><leafValues>-0.8537 0.0186</leafValues></_>
<_><internalNodes>0 -1 484 2.24103685e-03</internalNodes><leafValues>0.0395 -0.4038</leafValues></_>
<_><internalNodes>0 -1 485 2.31967447e-03</internalNodes><leafValues>0.0352 -0.4865</leafValues></_>
<_><internalNodes>0 -1 486 1.23084616e-03</internalNodes><leafValues>-0.0998 0.1847</leafValues></_>
<_><internalNodes>0 -1 487 5.87856397e-04</internalNodes><leafValues>0.0598 -0.3743</leafValues></_>
<_><internalNodes>0 -1 488 -1.03576556e-02</internalNodes><leafValues>0.2655 -0.0826</leafValues></_>
<_><internalNodes>0 -1 489 -6.59811869e-03</internalNodes><leafValues>0.2127 -0.0788</leafValues></_>
<_><internalNodes>0 -1 490 -8.84575769e-04</internalNodes><leafValues>0.2060 -0.1113</leafValues></_>
<_><internalNodes>0 -1 491 -9.28601250e-04</internalNodes><leafValues>0.1485 -0.1233</leafValues></_>
<_><internalNodes>0 -1 492 1.15011260e-02</internalNodes><leafValues>0.0293 -0.6341</leafValues></_>
<_><internalNodes>0 -1 493 3.50094214e-03</internalNodes><leafValues>0.0277 -0.6082</leafValues></_>
<_><internalNodes>0 -1 494 -8.35808218e-02</internalNodes><leafValues>0.1695 -0.0997</leafValues></_>
<_><internalNodes>0 -1 495 4.69835941e-04</internalNodes><leafValues>-0.0732 0.2237</leafValues></_>
<_><internalNodes>0 -1 496 2.92932335e-03</internalNodes><leafValues>0.0409 -0.5529</leafValues></_>
<_><internalNodes>0 -1 497 -3.34264338e-03</internalNodes><leafValues>0.1728 -0.0879</leafValues></_>
<_><internalNodes>0 -1 498 -5.53894881e-03</internalNodes><leafValues>-0.4826 0.0367</leafValues></_>
<_><internalNodes>0 -1 499 1.10130176e-01</internalNodes><leafValues>-0.0457 0.3236</leafValues></_>
<_><internalNodes>0 -1 500 -7.41064399e-02</internalNodes><leafValues>-0.5850 0.0261</leafValues></_>
<_><internalNodes>0 -1 501 -2.86287814e-03</internalNodes><leafValues>0.1691 -0.1011</leafValues></_>
<_><internalNodes>0 -1 502 4.96224500e-04</internalNodes><leafValues>-0.0915 0.1633</leafValues></_>
<_><internalNodes>0 -1 503 -1.58493686e-03</internalNodes><leafValues>0.2151 -0.0998</leafValues></_>
<_><internalNodes>0 -1 504 2.93247867e-04</internalNodes><leafValues>-0.1036 0.1465</leafValues></_>
<_><internalNodes>0 -1 505 -1.89412422e-02</internalNodes><leafValues>-0.7022 0.0279</leafValues></_>
<_><internalNodes>0 -1 506 5.47508523e-03</internalNodes><leafValues>0.0361 -0.4879</leafValues></_>
<_><internalNodes>0 -1 507 -4.42817733e-02</internalNodes><leafValues>0.3341 -0.0491</leafValues></_>
<_><internalNodes>0 -1 508 9.97336954e-03</internalNodes><leafValues>-0.0612 0.2598</leafValues></_>
<_><internalNodes>0 -1 509 -3.77371907e-03</internalNodes><leafValues>0.1885 -0.0994</leafValues></_>
<_><internalNodes>0 -1 510 2.66421353e-04</internalNodes><leafValues>0.0561 -0.3131</leafValues></_>
<_><internalNodes>0 -1 511 -3.83603945e-03</internalNodes><leafValues>0.1804 -0.1012</leafValues></_>
<_><internalNodes>0 -1 512 -7.00899065e-02</internalNodes><leafValues>0.2993 -0.0561</leafValues></_>
<_><internalNodes>0 -1 513 -1.85306221e-02</internalNodes><leafValues>0.2967 -0.0507</leafValues></_>
<_><internalNodes>0 -1 514 -7.18740746e-04</internalNodes><leafValues>0.1860 -0.0786</leafValues></_>
<_><internalNodes>0 -1 515 1.87809691e-02</internalNodes><leafValues>0.0264 -0.5930</leafValues></_>
<_><internalNodes>0 -1 516 3.55192646e-03</internalNodes><leafValues>-0.0989 0.1856</leafValues></_>
<_><internalNodes>0 -1 517 4.43413528e-03</internalNodes><leafValues>0.0212 -0.6661</leafValues></_>
<_><internalNodes>0 -1 518 3.84436101e-02</internalNodes><leafValues>0.0276 -0.5360</leafValues></_>
<_><internalNodes>0 -1 519 -7.90026505e-04</internalNodes><leafValues>-0.4570 0.0314</leafValues></_>
<_><internalNodes>0 -1 520 -6.61615189e-03</internalNodes><leafValues>-0.5746 0.0236</leafValues></_>
<_><internalNodes>0 -1 521 -5.10291569e-03</internalNodes><leafValues>-0.3479 0.0426</leafValues></_>
<_><internalNodes>0 -1 522 1.75021403e-03</internalNodes><leafValues>-0.0722 0.2199</leafValues></_>
<_><internalNodes>0 -1 523 -5.50225796e-03</internalNodes><leafValues>-0.4684 0.0369</leafValues></_>
<_><internalNodes>0 -1 524 -1.61488820e-03</internalNodes><leafValues>0.1901 -0.0868</leafValues></_>
<_><internalNodes>0 -1 525 1.35928532e-03</internalNodes><leafValues>-0.0805 0.1769</leafValues></_>
<_><internalNodes>0 -1 526 -9.34491865e-04</internalNodes><leafValues>0.1972 -0.0770</leafValues></_>
<_><internalNodes>0 -1 527 -9.32456518e-04</internalNodes><leafValues>-0.4845 0.0274</leafValues></_>
<_><internalNodes>0 -1 528 2.76520625e-02</internalNodes><leafValues>0.0205 -0.5492</leafValues></_>
<_><internalNodes>0 -1 529 8.90337862e-04</internalNodes><leafValues>-0.1068 0.1931</leafValues></_>
<_><internalNodes>0 -1 530 -6.65607303e-03</internalNodes><leafValues>0.1549 -0.0857</leafValues></_>
<_><internalNodes>0 -1 531 2.60392064e-03</internalNodes><leafValues>0.0315 -0.4449</leafValues></_>
<_><internalNodes>0 -1 532 2.78502330e-03</internalNodes><leafValues>-0.0829 0.1756</leafValues></_>
<_><internalNodes>0 -1 533 6.58244826e-04</internalNodes><leafValues>-0.0811 0.1545</leafValues></_>
<_><internalNodes>0 -1 534 2.08101049e-03</internalNodes><leafValues>-0.0963 0.1670</leafValues></_>
<_><internalNodes>0 -1 535 2.17020884e-03</internalNodes><leafValues>0.0311 -0.4901</leafValues></_>
<_><internalNodes>0 -1 536 1.08286645e-02</internalNodes><leafValues>0.0316 -0.4510</leafValues></_>
<_><internalNodes>0 -1 537 -1.31863086e-02</internalNodes><leafValues>-0.8274 0.0148</leafValues></_>
<_><internalNodes>0 -1 538 1.15892058e-03</internalNodes><leafValues>0.0485 -0.2715</leafValues></_>
<_><internalNodes>0 -1 539 -5.32215228e-04</internalNodes><leafValues>-0.3525 0.0369</leafValues></_>
<_><internalNodes>0 -1 540 1.40886661e-03</internalNodes><leafValues>-0.0822 0.1652</leafValues></_>
<_><internalNodes>0 -1 541 -9.45614651e-04</internalNodes><leafValues>0.1694 -0.0856</leafValues></_>
<_><internalNodes>0 -1 542 1.37785142e-02</internalNodes><leafValues>0.0177 -0.7613</leafValues></_>
<_><internalNodes>0 -1 543 -1.56524330e-02</internalNodes><leafValues>0.1946 -0.0869</leafValues></_>
<_><internalNodes>0 -1 544 -6.66120835e-03</internalNodes><leafValues>0.2373 -0.0647</leafValues></_>
<_><internalNodes>0 -1 545 1.83425397e-01</internalNodes><leafValues>-0.0674 0.1900</leafValues></_>
<_><internalNodes>0 -1 546 2.86450144e-04</internalNodes><leafValues>-0.0615 0.1892</leafValues></_>
<_><internalNodes>0 -1 547 9.60586593e-04</internalNodes><leafValues>-0.1002 0.1119</leafValues></_>
<_><internalNodes>0 -1 548 1.66066699e-02</internalNodes><leafValues>0.0328 -0.3950</leafValues></_>
<_><internalNodes>0 -1 549 2.32926682e-02</internalNodes><leafValues>0.0240 -0.6107</leafValues></_>
<_><internalNodes>0 -1 550 -1.78585704e-02</internalNodes><leafValues>-0.6656 0.0185</leafValues></_>
<_><internalNodes>0 -1 551 7.16490205e-04</internalNodes><leafValues>-0.0849 0.1579</leafValues></_>
<_><internalNodes>0 -1 552 7.88590312e-03</internalNodes><leafValues>0.0160 -0.7899</leafValues></_>
<_><internalNodes>0 -1 553 -8.14379659e-04</internalNodes><leafValues>0.1739 -0.0738</leafValues></_>
<_><internalNodes>0 -1 554 5.59109729e-04</internalNodes><leafValues>-0.0780 0.1607</leafValues></_>
<_><internalNodes>0 -1 555 2.17641704e-04</internalNodes><leafValues>-0.1098 0.1172</leafValues></_>
<_><internalNodes>0 -1 556 -1.84376910e-03</internalNodes><leafValues>0.1533 -0.0938</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>92</maxWeakCount><stageThreshold>-1.399650</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 557 1.98908597e-01</internalNodes><leafValues>-0.1624 0.3391</leafValues></_>
<_><internalNodes>0 -1 558 -8.03411007e-02</internalNodes><leafValues>0.2115 -0.1405</leafValues></_>
<_><internalNodes>0 -1 559 1.17834844e-03</internalNodes><leafValues>-0.1180 0.1724</leafValues></_>
<_><internalNodes>0 -1 560 9.09969211e-04</internalNodes><leafValues>-0.1293 0.1901</leafValues></_>
<_><internalNodes>0 -1 561 2.77531706e-03</internalNodes><leafValues>0.0535 -0.4364</leafValues></_>
<_><internalNodes>0 -1 562 2.76581049e-02</internalNodes><leafValues>-0.1246 0.1570</leafValues></_>
<_><internalNodes>0 -1 563 7.43726734e-04</internalNodes><leafValues>-0.0725 0.3083</leafValues></_>
<_><internalNodes>0 -1 564 4.93701082e-04</internalNodes><leafValues>0.0497 -0.3623</leafValues></_>
<_><internalNodes>0 -1 565 4.95445728e-03</internalNodes><leafValues>0.0537 -0.3784</leafValues></_>
<_><internalNodes>0 -1 566 1.03157982e-02</internalNodes><leafValues>-0.0696 0.2448</leafValues></_>
<_><internalNodes>0 -1 567 -3.22713703e-03</internalNodes><leafValues>0.1957 -0.0933</leafValues></_>
<_><internalNodes>0 -1 568 3.04947421e-03</internalNodes><leafValues>-0.1117 0.2339</leafValues></_>
<_><internalNodes>0 -1 569 -5.16190333e-03</internalNodes><leafValues>-0.6303 0.0402</leafValues></_>
<_><internalNodes>0 -1 570 -7.67378137e-03</internalNodes><leafValues>0.2011 -0.0860</leafValues></_>
<_><internalNodes>0 -1 571 1.06766075e-02</internalNodes><leafValues>-0.0722 0.2170</leafValues></_>
<_><internalNodes>0 -1 572 -3.71431699e-04</internalNodes><leafValues>-0.3176 0.0545</leafValues></_>
<_><internalNodes>0 -1 573 3.85329425e-02</internalNodes><leafValues>0.0512 -0.3135</leafValues></_>
<_><internalNodes>0 -1 574 1.09665073e-03</internalNodes><leafValues>0.0376 -0.4012</leafValues></_>
<_><internalNodes>0 -1 575 8.97235237e-04</internalNodes><leafValues>-0.0991 0.1715</leafValues></_>
<_><internalNodes>0 -1 576 2.92645395e-03</internalNodes><leafValues>-0.0797 0.1694</leafValues></_>
<_><internalNodes>0 -1 577 3.45062092e-03</internalNodes><leafValues>-0.0956 0.1686</leafValues></_>
<_><internalNodes>0 -1 578 7.72504602e-04</internalNodes><leafValues>-0.0723 0.2455</leafValues></_>
<_><internalNodes>0 -1 579 -2.41174549e-03</internalNodes><leafValues>0.1943 -0.1103</leafValues></_>
<_><internalNodes>0 -1 580 -1.03846923e-01</internalNodes><leafValues>-0.3165 0.0537</leafValues></_>
<_><internalNodes>0 -1 581 -1.74377449e-02</internalNodes><leafValues>0.2781 -0.0517</leafValues></_>
<_><internalNodes>0 -1 582 -2.09048018e-03</internalNodes><leafValues>0.1388 -0.1076</leafValues></_>
<_><internalNodes>0 -1 583 6.75173476e-03</internalNodes><leafValues>0.0304 -0.4693</leafValues></_>
<_><internalNodes>0 -1 584 5.23643047e-02</internalNodes><leafValues>-0.1201 0.1529</leafValues></_>
<_><internalNodes>0 -1 585 1.08268932e-02</internalNodes><leafValues>-0.0658 0.1974</leafValues></_>
<_><internalNodes>0 -1 586 -2.63892580e-02</internalNodes><leafValues>-0.5113 0.0286</leafValues></_>
<_><internalNodes>0 -1 587 6.66460954e-04</internalNodes><leafValues>-0.0986 0.1542</leafValues></_>
<_><internalNodes>0 -1 588 3.59350070e-03</internalNodes><leafValues>-0.0839 0.1639</leafValues></_>
<_><internalNodes>0 -1 589 -1.09904464e-02</internalNodes><leafValues>-0.3510 0.0407</leafValues></_>
<_><internalNodes>0 -1 590 -4.08464763e-03</internalNodes><leafValues>-0.6502 0.0184</leafValues></_>
<_><internalNodes>0 -1 591 7.66566023e-03</internalNodes><leafValues>-0.0492 0.2834</leafValues></_>
<_><internalNodes>0 -1 592 1.88427465e-03</internalNodes><leafValues>0.0316 -0.4600</leafValues></_>
<_><internalNodes>0 -1 593 -3.09569645e-03</internalNodes><leafValues>-0.5198 0.0298</leafValues></_>
<_><internalNodes>0 -1 594 1.49728986e-03</internalNodes><leafValues>0.0193 -0.6058</leafValues></_>
<_><internalNodes>0 -1 595 4.02414240e-04</internalNodes><leafValues>-0.1116 0.1207</leafValues></_>
<_><internalNodes>0 -1 596 -6.49881084e-04</internalNodes><leafValues>0.1815 -0.0750</leafValues></_>
<_><internalNodes>0 -1 597 -2.42825970e-03</internalNodes><leafValues>-0.3205 0.0457</leafValues></_>
<_><internalNodes>0 -1 598 1.09631661e-03</internalNodes><leafValues>-0.0857 0.1889</leafValues></_>
<_><internalNodes>0 -1 599 3.60956416e-03</internalNodes><leafValues>-0.1083 0.1528</leafValues></_>
<_><internalNodes>0 -1 600 3.34159471e-04</internalNodes><leafValues>-0.0884 0.1705</leafValues></_>
<_><internalNodes>0 -1 601 -9.57440585e-04</internalNodes><leafValues>0.1838 -0.0853</leafValues></_>
<_><internalNodes>0 -1 602 1.73432082e-02</internalNodes><leafValues>0.0395 -0.3483</leafValues></_>
<_><internalNodes>0 -1 603 1.97624154e-02</internalNodes><leafValues>0.0192 -0.7293</leafValues></_>
<_><internalNodes>0 -1 604 -3.08832824e-02</internalNodes><leafValues>-0.7048 0.0155</leafValues></_>
<_><internalNodes>0 -1 605 4.09198739e-03</internalNodes><leafValues>-0.0646 0.1777</leafValues></_>
<_><internalNodes>0 -1 606 2.53479004e-01</internalNodes><leafValues>0.0176 -0.7802</leafValues></_>
<_><internalNodes>0 -1 607 1.96223054e-03</internalNodes><leafValues>0.0407 -0.3073</leafValues></_>
<_><internalNodes>0 -1 608 3.75068001e-03</internalNodes><leafValues>-0.0862 0.1532</leafValues></_>
<_><internalNodes>0 -1 609 5.19132148e-03</internalNodes><leafValues>0.0267 -0.4818</leafValues></_>
<_><internalNodes>0 -1 610 -8.68721306e-03</internalNodes><leafValues>0.1649 -0.0846</leafValues></_>
<_><internalNodes>0 -1 611 -2.31036637e-02</internalNodes><leafValues>-0.6685 0.0171</leafValues></_>
<_><internalNodes>0 -1 612 3.95108759e-02</internalNodes><leafValues>-0.0490 0.3410</leafValues></_>
<_><internalNodes>0 -1 613 2.15818128e-03</internalNodes><leafValues>0.0342 -0.3591</leafValues></_>
<_><internalNodes>0 -1 614 -1.05218962e-03</internalNodes><leafValues>0.1404 -0.0975</leafValues></_>
<_><internalNodes>0 -1 615 1.33507466e-03</internalNodes><leafValues>0.0358 -0.3361</leafValues></_>
<_><internalNodes>0 -1 616 2.56210007e-03</internalNodes><leafValues>-0.0833 0.1527</leafValues></_>
<_><internalNodes>0 -1 617 -2.60999985e-03</internalNodes><leafValues>0.1764 -0.0929</leafValues></_>
<_><internalNodes>0 -1 618 -2.07787659e-03</internalNodes><leafValues>-0.3082 0.0430</leafValues></_>
<_><internalNodes>0 -1 619 1.16011081e-03</internalNodes><leafValues>0.0455 -0.2804</leafValues></_>
<_><internalNodes>0 -1 620 -9.81790945e-04</internalNodes><leafValues>0.1519 -0.0791</leafValues></_>
<_><internalNodes>0 -1 621 -4.69223857e-02</internalNodes><leafValues>0.1162 -0.1087</leafValues></_>
<_><internalNodes>0 -1 622 -7.09139742e-03</internalNodes><leafValues>0.1997 -0.0686</leafValues></_>
<_><internalNodes>0 -1 623 7.01267738e-04</internalNodes><leafValues>-0.0668 0.1676</leafValues></_>
<_><internalNodes>0 -1 624 3.92057188e-03</internalNodes><leafValues>-0.0641 0.2139</leafValues></_>
<_><internalNodes>0 -1 625 8.97548124e-02</internalNodes><leafValues>-0.0418 0.3076</leafValues></_>
<_><internalNodes>0 -1 626 4.48387489e-03</internalNodes><leafValues>-0.0733 0.1561</leafValues></_>
<_><internalNodes>0 -1 627 -2.71633314e-03</internalNodes><leafValues>-0.6665 0.0195</leafValues></_>
<_><internalNodes>0 -1 628 -6.95065707e-02</internalNodes><leafValues>-0.6181 0.0135</leafValues></_>
<_><internalNodes>0 -1 629 -8.81422311e-04</internalNodes><leafValues>0.1597 -0.0832</leafValues></_>
<_><internalNodes>0 -1 630 -4.81388159e-03</internalNodes><leafValues>-0.5210 0.0251</leafValues></_>
<_><internalNodes>0 -1 631 2.07771361e-03</internalNodes><leafValues>0.0366 -0.3648</leafValues></_>
<_><internalNodes>0 -1 632 -6.39638305e-03</internalNodes><leafValues>0.1511 -0.0796</leafValues></_>
<_><internalNodes>0 -1 633 -1.32071972e-02</internalNodes><leafValues>0.1259 -0.0894</leafValues></_>
<_><internalNodes>0 -1 634 -8.98677576e-03</internalNodes><leafValues>0.3349 -0.0399</leafValues></_>
<_><internalNodes>0 -1 635 8.59121792e-04</internalNodes><leafValues>-0.0599 0.2188</leafValues></_>
<_><internalNodes>0 -1 636 5.59526496e-04</internalNodes><leafValues>-0.0788 0.1373</leafValues></_>
<_><internalNodes>0 -1 637 -3.99357304e-02</internalNodes><leafValues>-0.5274 0.0201</leafValues></_>
<_><internalNodes>0 -1 638 1.29777938e-03</internalNodes><leafValues>-0.1076 0.1262</leafValues></_>
<_><internalNodes>0 -1 639 1.70654356e-02</internalNodes><leafValues>0.0219 -0.5699</leafValues></_>
<_><internalNodes>0 -1 640 1.67379715e-03</internalNodes><leafValues>-0.0838 0.1378</leafValues></_>
<_><internalNodes>0 -1 641 -6.92384783e-04</internalNodes><leafValues>0.1318 -0.0786</leafValues></_>
<_><internalNodes>0 -1 642 -3.30793895e-02</internalNodes><leafValues>-0.7273 0.0149</leafValues></_>
<_><internalNodes>0 -1 643 -4.14249487e-04</internalNodes><leafValues>-0.3014 0.0335</leafValues></_>
<_><internalNodes>0 -1 644 -8.70519876e-03</internalNodes><leafValues>0.1304 -0.0791</leafValues></_>
<_><internalNodes>0 -1 645 1.40848979e-01</internalNodes><leafValues>0.0178 -0.6392</leafValues></_>
<_><internalNodes>0 -1 646 4.90748018e-01</internalNodes><leafValues>0.0144 -0.6549</leafValues></_>
<_><internalNodes>0 -1 647 -7.02030491e-04</internalNodes><leafValues>0.1842 -0.0603</leafValues></_>
<_><internalNodes>0 -1 648 3.81814316e-04</internalNodes><leafValues>-0.1135 0.1036</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>99</maxWeakCount><stageThreshold>-1.386250</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 649 -4.49208356e-03</internalNodes><leafValues>0.2628 -0.2126</leafValues></_>
<_><internalNodes>0 -1 650 1.91096077e-03</internalNodes><leafValues>-0.1288 0.2642</leafValues></_>
<_><internalNodes>0 -1 651 3.57669443e-02</internalNodes><leafValues>-0.1293 0.1990</leafValues></_>
<_><internalNodes>0 -1 652 -5.43063879e-03</internalNodes><leafValues>0.1719 -0.1123</leafValues></_>
<_><internalNodes>0 -1 653 1.76347792e-04</internalNodes><leafValues>-0.1293 0.1582</leafValues></_>
<_><internalNodes>0 -1 654 -1.67986006e-03</internalNodes><leafValues>-0.3556 0.0546</leafValues></_>
<_><internalNodes>0 -1 655 -5.22421440e-04</internalNodes><leafValues>-0.4780 0.0409</leafValues></_>
<_><internalNodes>0 -1 656 3.40033043e-03</internalNodes><leafValues>0.0469 -0.4083</leafValues></_>
<_><internalNodes>0 -1 657 5.37891313e-03</internalNodes><leafValues>-0.1089 0.2008</leafValues></_>
<_><internalNodes>0 -1 658 9.93171707e-04</internalNodes><leafValues>-0.0872 0.2113</leafValues></_>
<_><internalNodes>0 -1 659 -2.72610039e-03</internalNodes><leafValues>-0.5022 0.0365</leafValues></_>
<_><internalNodes>0 -1 660 -9.70296375e-03</internalNodes><leafValues>-0.4070 0.0365</leafValues></_>
<_><internalNodes>0 -1 661 9.84452069e-02</internalNodes><leafValues>0.0422 -0.3993</leafValues></_>
<_><internalNodes>0 -1 662 -6.84821978e-03</internalNodes><leafValues>0.2480 -0.0756</leafValues></_>
<_><internalNodes>0 -1 663 7.07558356e-04</internalNodes><leafValues>-0.0921 0.1530</leafValues></_>
<_><internalNodes>0 -1 664 -1.95354074e-02</internalNodes><leafValues>-0.3262 0.0513</leafValues></_>
<_><internalNodes>0 -1 665 -5.95460180e-04</internalNodes><leafValues>-0.2948 0.0545</leafValues></_>
<_><internalNodes>0 -1 666 -3.54168676e-02</internalNodes><leafValues>-0.4312 0.0309</leafValues></_>
<_><internalNodes>0 -1 667 2.79764831e-03</internalNodes><leafValues>-0.0887 0.1749</leafValues></_>
<_><internalNodes>0 -1 668 3.44979763e-03</internalNodes><leafValues>-0.0888 0.1682</leafValues></_>
<_><internalNodes>0 -1 669 -6.04393799e-03</internalNodes><leafValues>-0.4723 0.0303</leafValues></_>
<_><internalNodes>0 -1 670 -4.61733807e-03</internalNodes><leafValues>-0.3436 0.0406</leafValues></_>
<_><internalNodes>0 -1 671 -2.17652693e-03</internalNodes><leafValues>-0.2962 0.0441</leafValues></_>
<_><internalNodes>0 -1 672 7.07018655e-04</internalNodes><leafValues>0.0479 -0.3196</leafValues></_>
<_><internalNodes>0 -1 673 2.13045441e-03</internalNodes><leafValues>-0.0787 0.1967</leafValues></_>
<_><internalNodes>0 -1 674 -1.06684165e-03</internalNodes><leafValues>0.1620 -0.0910</leafValues></_>
<_><internalNodes>0 -1 675 -5.13243023e-04</internalNodes><leafValues>0.1823 -0.0816</leafValues></_>
<_><internalNodes>0 -1 676 2.83340774e-02</internalNodes><leafValues>0.0229 -0.6252</leafValues></_>
<_><internalNodes>0 -1 677 4.56175581e-03</internalNodes><leafValues>-0.0847 0.1638</leafValues></_>
<_><internalNodes>0 -1 678 -4.46432009e-02</internalNodes><leafValues>0.2926 -0.0424</leafValues></_>
<_><internalNodes>0 -1 679 5.99624589e-04</internalNodes><leafValues>-0.1036 0.1658</leafValues></_>
<_><internalNodes>0 -1 680 -1.36718154e-03</internalNodes><leafValues>0.1327 -0.0957</leafValues></_>
<_><internalNodes>0 -1 681 1.53286383e-03</internalNodes><leafValues>0.0244 -0.5119</leafValues></_>
<_><internalNodes>0 -1 682 1.59141347e-02</internalNodes><leafValues>0.0466 -0.2984</leafValues></_>
<_><internalNodes>0 -1 683 -1.02249235e-02</internalNodes><leafValues>0.1584 -0.1019</leafValues></_>
<_><internalNodes>0 -1 684 1.02852881e-02</internalNodes><leafValues>-0.0546 0.2474</leafValues></_>
<_><internalNodes>0 -1 685 5.17614558e-03</internalNodes><leafValues>-0.0742 0.1642</leafValues></_>
<_><internalNodes>0 -1 686 -7.89583893e-04</internalNodes><leafValues>-0.5195 0.0298</leafValues></_>
<_><internalNodes>0 -1 687 7.05597922e-04</internalNodes><leafValues>-0.0984 0.1525</leafValues></_>
<_><internalNodes>0 -1 688 1.74283236e-02</internalNodes><leafValues>-0.0617 0.2060</leafValues></_>
<_><internalNodes>0 -1 689 9.10372008e-04</internalNodes><leafValues>-0.0894 0.1388</leafValues></_>
<_><internalNodes>0 -1 690 -5.67511888e-03</internalNodes><leafValues>-0.4607 0.0347</leafValues></_>
<_><internalNodes>0 -1 691 -1.19818700e-03</internalNodes><leafValues>0.1534 -0.0822</leafValues></_>
<_><internalNodes>0 -1 692 -2.68886030e-01</internalNodes><leafValues>0.2006 -0.0607</leafValues></_>
<_><internalNodes>0 -1 693 2.85531580e-03</internalNodes><leafValues>-0.0708 0.1823</leafValues></_>
<_><internalNodes>0 -1 694 2.32125819e-03</internalNodes><leafValues>-0.1001 0.1549</leafValues></_>
<_><internalNodes>0 -1 695 3.45310941e-03</internalNodes><leafValues>-0.0756 0.1546</leafValues></_>
<_><internalNodes>0 -1 696 -1.35353357e-02</internalNodes><leafValues>-0.3251 0.0343</leafValues></_>
<_><internalNodes>0 -1 697 4.12009656e-04</internalNodes><leafValues>-0.0907 0.1345</leafValues></_>
<_><internalNodes>0 -1 698 -1.55287385e-02</internalNodes><leafValues>0.1655 -0.0818</leafValues></_>
<_><internalNodes>0 -1 699 7.33182766e-04</internalNodes><leafValues>-0.0771 0.1596</leafValues></_>
<_><internalNodes>0 -1 700 -8.27537384e-04</internalNodes><leafValues>-0.2847 0.0435</leafValues></_>
<_><internalNodes>0 -1 701 -6.58849627e-03</internalNodes><leafValues>0.1546 -0.0735</leafValues></_>
<_><internalNodes>0 -1 702 5.50174154e-03</internalNodes><leafValues>-0.0879 0.1288</leafValues></_>
<_><internalNodes>0 -1 703 2.47730520e-02</internalNodes><leafValues>0.0147 -0.7811</leafValues></_>
<_><internalNodes>0 -1 704 -7.75365625e-04</internalNodes><leafValues>-0.3344 0.0319</leafValues></_>
<_><internalNodes>0 -1 705 -5.59022184e-04</internalNodes><leafValues>0.1530 -0.0795</leafValues></_>
<_><internalNodes>0 -1 706 9.46098343e-02</internalNodes><leafValues>0.0167 -0.6395</leafValues></_>
<_><internalNodes>0 -1 707 1.34926848e-03</internalNodes><leafValues>-0.0807 0.1433</leafValues></_>
<_><internalNodes>0 -1 708 8.76017846e-03</internalNodes><leafValues>0.0231 -0.4807</leafValues></_>
<_><internalNodes>0 -1 709 7.89479539e-03</internalNodes><leafValues>-0.0768 0.1494</leafValues></_>
<_><internalNodes>0 -1 710 -3.46875787e-02</internalNodes><leafValues>0.1401 -0.0843</leafValues></_>
<_><internalNodes>0 -1 711 9.87364538e-03</internalNodes><leafValues>0.0272 -0.4318</leafValues></_>
<_><internalNodes>0 -1 712 -1.58459321e-03</internalNodes><leafValues>0.1882 -0.0696</leafValues></_>
<_><internalNodes>0 -1 713 3.04268748e-02</internalNodes><leafValues>-0.0555 0.2259</leafValues></_>
<_><internalNodes>0 -1 714 3.81539539e-02</internalNodes><leafValues>-0.0716 0.1896</leafValues></_>
<_><internalNodes>0 -1 715 2.28254683e-03</internalNodes><leafValues>-0.0671 0.1844</leafValues></_>
<_><internalNodes>0 -1 716 -1.21305985e-02</internalNodes><leafValues>-0.3995 0.0279</leafValues></_>
<_><internalNodes>0 -1 717 2.48480961e-03</internalNodes><leafValues>-0.0782 0.1551</leafValues></_>
<_><internalNodes>0 -1 718 -6.46892637e-02</internalNodes><leafValues>-0.5863 0.0170</leafValues></_>
<_><internalNodes>0 -1 719 8.24914314e-04</internalNodes><leafValues>-0.0950 0.1304</leafValues></_>
<_><internalNodes>0 -1 720 1.49070099e-03</internalNodes><leafValues>0.0194 -0.5555</leafValues></_>
<_><internalNodes>0 -1 721 -1.09723769e-03</internalNodes><leafValues>0.1262 -0.0911</leafValues></_>
<_><internalNodes>0 -1 722 -3.78208118e-03</internalNodes><leafValues>-0.6802 0.0156</leafValues></_>
<_><internalNodes>0 -1 723 9.44206491e-04</internalNodes><leafValues>-0.0897 0.1383</leafValues></_>
<_><internalNodes>0 -1 724 -7.13992352e-03</internalNodes><leafValues>-0.3996 0.0273</leafValues></_>
<_><internalNodes>0 -1 725 1.04857213e-03</internalNodes><leafValues>0.0201 -0.4498</leafValues></_>
<_><internalNodes>0 -1 726 2.80349189e-03</internalNodes><leafValues>0.0110 -0.8298</leafValues></_>
<_><internalNodes>0 -1 727 -1.11621954e-02</internalNodes><leafValues>-0.2970 0.0316</leafValues></_>
<_><internalNodes>0 -1 728 3.58515466e-03</internalNodes><leafValues>0.0223 -0.5170</leafValues></_>
<_><internalNodes>0 -1 729 -8.98295827e-03</internalNodes><leafValues>0.2192 -0.0491</leafValues></_>
<_><internalNodes>0 -1 730 2.43376009e-03</internalNodes><leafValues>-0.0387 0.2150</leafValues></_>
<_><internalNodes>0 -1 731 -2.98058838e-02</internalNodes><leafValues>-0.3376 0.0340</leafValues></_>
<_><internalNodes>0 -1 732 8.95642955e-03</internalNodes><leafValues>0.0264 -0.4289</leafValues></_>
<_><internalNodes>0 -1 733 -6.94485032e-04</internalNodes><leafValues>-0.3834 0.0278</leafValues></_>
<_><internalNodes>0 -1 734 2.02668458e-03</internalNodes><leafValues>-0.0714 0.1581</leafValues></_>
<_><internalNodes>0 -1 735 3.75403278e-03</internalNodes><leafValues>0.0397 -0.2803</leafValues></_>
<_><internalNodes>0 -1 736 4.12216596e-03</internalNodes><leafValues>-0.0663 0.1551</leafValues></_>
<_><internalNodes>0 -1 737 2.74769962e-04</internalNodes><leafValues>-0.1009 0.1341</leafValues></_>
<_><internalNodes>0 -1 738 1.51075236e-03</internalNodes><leafValues>-0.0567 0.2099</leafValues></_>
<_><internalNodes>0 -1 739 -3.75967426e-03</internalNodes><leafValues>-0.5027 0.0232</leafValues></_>
<_><internalNodes>0 -1 740 -3.00674699e-03</internalNodes><leafValues>0.1348 -0.0784</leafValues></_>
<_><internalNodes>0 -1 741 -2.35304981e-03</internalNodes><leafValues>0.1125 -0.0979</leafValues></_>
<_><internalNodes>0 -1 742 2.12166533e-02</internalNodes><leafValues>0.0276 -0.4300</leafValues></_>
<_><internalNodes>0 -1 743 5.10261595e-01</internalNodes><leafValues>0.0125 -0.6423</leafValues></_>
<_><internalNodes>0 -1 744 1.56135205e-03</internalNodes><leafValues>0.0286 -0.3134</leafValues></_>
<_><internalNodes>0 -1 745 1.68849230e-02</internalNodes><leafValues>-0.0849 0.1202</leafValues></_>
<_><internalNodes>0 -1 746 -5.05208038e-04</internalNodes><leafValues>0.1575 -0.0629</leafValues></_>
<_><internalNodes>0 -1 747 1.04823499e-03</internalNodes><leafValues>0.0232 -0.4284</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>3 9 25 4 -1.</_><_>3 11 25 2 2.</_></rects></_>
<_><rects><_>4 2 32 2 -1.</_><_>4 3 32 1 2.</_></rects></_>
<_><rects><_>34 2 2 9 -1.</_><_>35 2 1 9 2.</_></rects></_>
<_><rects><_>5 2 23 3 -1.</_><_>5 3 23 1 3.</_></rects></_>
<_><rects><_>5 9 28 3 -1.</_><_>5 10 28 1 3.</_></rects></_>
<_><rects><_>17 4 3 6 -1.</_><_>18 4 1 6 3.</_></rects></_>
<_><rects><_>0 3 6 5 -1.</_><_>3 3 3 5 2.</_></rects></_>
<_><rects><_>34 2 2 9 -1.</_><_>35 2 1 9 2.</_></rects></_>
<_><rects><_>5 2 33 12 -1.</_><_>5 6 33 4 3.</_></rects></_>
<_><rects><_>0 1 8 10 -1.</_><_>4 1 4 10 2.</_></rects></_>
<_><rects><_>3 2 29 2 -1.</_><_>3 3 29 1 2.</_></rects></_>
<_><rects><_>13 6 3 2 -1.</_><_>14 6 1 2 3.</_></rects></_>
<_><rects><_>2 2 24 3 -1.</_><_>2 3 24 1 3.</_></rects></_>
<_><rects><_>13 6 3 6 -1.</_><_>14 6 1 6 3.</_></rects></_>
<_><rects><_>27 7 3 1 -1.</_><_>28 7 1 1 3.</_></rects></_>
<_><rects><_>3 10 22 2 -1.</_><_>3 11 22 1 2.</_></rects></_>
<_><rects><_>4 9 32 4 -1.</_><_>4 11 32 2 2.</_></rects></_>
<_><rects><_>28 7 3 1 -1.</_><_>29 7 1 1 3.</_></rects></_>
<_><rects><_>10 9 28 2 -1.</_><_>10 10 28 1 2.</_></rects></_>
<_><rects><_>4 8 31 6 -1.</_><_>4 10 31 2 3.</_></rects></_>
<_><rects><_>33 0 3 12 -1.</_><_>34 0 1 12 3.</_></rects></_>
<_><rects><_>34 2 2 9 -1.</_><_>35 2 1 9 2.</_></rects></_>
<_><rects><_>32 0 6 11 -1.</_><_>35 0 3 11 2.</_></rects></_>
<_><rects><_>0 6 36 8 -1.</_><_>0 10 36 4 2.</_></rects></_>
<_><rects><_>33 5 4 6 -1.</_><_>35 5 2 6 2.</_></rects></_>
<_><rects><_>22 5 3 2 -1.</_><_>23 5 1 2 3.</_></rects></_>
<_><rects><_>9 1 21 4 -1.</_><_>9 3 21 2 2.</_></rects></_>
<_><rects><_>4 10 29 2 -1.</_><_>4 11 29 1 2.</_></rects></_>
<_><rects><_>2 5 4 3 -1.</_><_>4 5 2 3 2.</_></rects></_>
<_><rects><_>9 9 21 3 -1.</_><_>9 10 21 1 3.</_></rects></_>
<_><rects><_>33 4 4 8 -1.</_><_>35 4 2 8 2.</_></rects></_>
<_><rects><_>22 5 3 2 -1.</_><_>23 5 1 2 3.</_></rects></_>
<_><rects><_>14 8 7 3 -1.</_><_>14 9 7 1 3.</_></rects></_>
<_><rects><_>11 0 15 6 -1.</_><_>11 2 15 2 3.</_></rects></_>
<_><rects><_>12 6 3 2 -1.</_><_>13 6 1 2 3.</_></rects></_>
<_><rects><_>12 0 18 6 -1.</_><_>12 2 18 2 3.</_></rects></_>
<_><rects><_>12 3 3 9 -1.</_><_>13 3 1 9 3.</_></rects></_>
<_><rects><_>27 0 6 1 -1.</_><_>29 0 2 1 3.</_></rects></_>
<_><rects><_>2 5 24 4 -1.</_><_>2 7 24 2 2.</_></rects></_>
<_><rects><_>2 5 4 3 -1.</_><_>4 5 2 3 2.</_></rects></_>
<_><rects><_>10 12 3 1 -1.</_><_>11 12 1 1 3.</_></rects></_>
<_><rects><_>13 9 21 3 -1.</_><_>20 9 7 3 3.</_></rects></_>
<_><rects><_>10 6 2 3 -1.</_><_>11 6 1 3 2.</_></rects></_>
<_><rects><_>8 11 23 2 -1.</_><_>8 12 23 1 2.</_></rects></_>
<_><rects><_>4 8 30 6 -1.</_><_>4 11 30 3 2.</_></rects></_>
<_><rects><_>0 4 6 5 -1.</_><_>3 4 3 5 2.</_></rects></_>
<_><rects><_>18 6 3 1 -1.</_><_>19 6 1 1 3.</_></rects></_>
<_><rects><_>19 6 2 1 -1.</_><_>20 6 1 1 2.</_></rects></_>
<_><rects><_>8 1 13 4 -1.</_><_>8 3 13 2 2.</_></rects></_>
<_><rects><_>1 4 6 5 -1.</_><_>3 4 2 5 3.</_></rects></_>
<_><rects><_>10 2 24 3 -1.</_><_>10 3 24 1 3.</_></rects></_>
<_><rects><_>3 1 32 3 -1.</_><_>3 2 32 1 3.</_></rects></_>
<_><rects><_>32 7 3 1 -1.</_><_>33 7 1 1 3.</_></rects></_>
<_><rects><_>33 5 3 5 -1.</_><_>34 5 1 5 3.</_></rects></_>
<_><rects><_>0 10 37 2 -1.</_><_>0 11 37 1 2.</_></rects></_>
<_><rects><_>18 11 3 1 -1.</_><_>19 11 1 1 3.</_></rects></_>
<_><rects><_>18 11 9 3 -1.</_><_>21 11 3 3 3.</_></rects></_>
<_><rects><_>28 5 3 2 -1.</_><_>29 5 1 2 3.</_></rects></_>
<_><rects><_>0 4 1 3 -1.</_><_>0 5 1 1 3.</_></rects></_>
<_><rects><_>22 5 3 3 -1.</_><_>23 5 1 3 3.</_></rects></_>
<_><rects><_>28 5 3 2 -1.</_><_>29 5 1 2 3.</_></rects></_>
<_><rects><_>7 1 21 6 -1.</_><_>7 4 21 3 2.</_></rects></_>
<_><rects><_>34 5 4 3 -1.</_><_>34 6 4 1 3.</_></rects></_>
<_><rects><_>27 0 3 1 -1.</_><_>28 0 1 1 3.</_></rects></_>
<_><rects><_>23 3 3 9 -1.</_><_>24 3 1 9 3.</_></rects></_>
<_><rects><_>33 5 3 5 -1.</_><_>34 5 1 5 3.</_></rects></_>
<_><rects><_>34 5 4 3 -1.</_><_>34 6 4 1 3.</_></rects></_>
<_><rects><_>24 7 2 3 -1.</_><_>25 7 1 3 2.</_></rects></_>
<_><rects><_>9 2 18 2 -1.</_><_>15 2 6 2 3.</_></rects></_>
<_><rects><_>20 11 3 1 -1.</_><_>21 11 1 1 3.</_></rects></_>
<_><rects><_>1 4 6 5 -1.</_><_>3 4 2 5 3.</_></rects></_>
<_><rects><_>7 13 3 1 -1.</_><_>8 13 1 1 3.</_></rects></_>
<_><rects><_>32 0 3 1 -1.</_><_>33 0 1 1 3.</_></rects></_>
<_><rects><_>19 8 4 6 -1.</_><_>19 11 4 3 2.</_></rects></_>
<_><rects><_>33 1 4 12 -1.</_><_>35 1 2 12 2.</_></rects></_>
<_><rects><_>9 2 27 2 -1.</_><_>9 3 27 1 2.</_></rects></_>
<_><rects><_>12 2 18 3 -1.</_><_>12 3 18 1 3.</_></rects></_>
<_><rects><_>4 10 14 2 -1.</_><_>4 11 14 1 2.</_></rects></_>
<_><rects><_>8 7 3 1 -1.</_><_>9 7 1 1 3.</_></rects></_>
<_><rects><_>8 6 2 2 -1.</_><_>9 6 1 2 2.</_></rects></_>
<_><rects><_>2 9 4 1 -1.</_><_>4 9 2 1 2.</_></rects></_>
<_><rects><_>23 8 3 3 -1.</_><_>24 9 1 1 9.</_></rects></_>
<_><rects><_>5 4 2 8 -1.</_><_>6 4 1 8 2.</_></rects></_>
<_><rects><_>8 1 3 1 -1.</_><_>9 1 1 1 3.</_></rects></_>
<_><rects><_>17 6 3 1 -1.</_><_>18 6 1 1 3.</_></rects></_>
<_><rects><_>17 6 3 1 -1.</_><_>18 6 1 1 3.</_></rects></_>
<_><rects><_>8 12 3 2 -1.</_><_>9 12 1 2 3.</_></rects></_>
<_><rects><_>33 5 4 9 -1.</_><_>35 5 2 9 2.</_></rects></_>
<_><rects><_>0 0 37 6 -1.</_><_>0 3 37 3 2.</_></rects></_>
<_><rects><_>20 13 3 1 -1.</_><_>21 13 1 1 3.</_></rects></_>
<_><rects><_>8 1 3 1 -1.</_><_>9 1 1 1 3.</_></rects></_>
<_><rects><_>6 5 6 4 -1.</_><_>8 5 2 4 3.</_></rects></_>
<_><rects><_>5 3 22 2 -1.</_><_>5 4 22 1 2.</_></rects></_>
<_><rects><_>3 0 3 4 -1.</_><_>3 2 3 2 2.</_></rects></_>
<_><rects><_>24 8 2 1 -1.</_><_>25 8 1 1 2.</_></rects></_>
<_><rects><_>8 8 8 6 -1.</_><_>8 10 8 2 3.</_></rects></_>
<_><rects><_>0 5 6 5 -1.</_><_>2 5 2 5 3.</_></rects></_>
<_><rects><_>23 7 3 1 -1.</_><_>24 7 1 1 3.</_></rects></_>
<_><rects><_>26 0 3 1 -1.</_><_>27 0 1 1 3.</_></rects></_>
<_><rects><_>4 7 12 6 -1.</_><_>4 9 12 2 3.</_></rects></_>
<_><rects><_>1 0 6 9 -1.</_><_>4 0 3 9 2.</_></rects></_>
<_><rects><_>13 9 23 2 -1.</_><_>13 10 23 1 2.</_></rects></_>
<_><rects><_>1 1 36 12 -1.</_><_>1 5 36 4 3.</_></rects></_>
<_><rects><_>0 0 4 14 -1.</_><_>2 0 2 14 2.</_></rects></_>
<_><rects><_>30 12 3 1 -1.</_><_>31 12 1 1 3.</_></rects></_>
<_><rects><_>2 6 2 2 -1.</_><_>2 7 2 1 2.</_></rects></_>
<_><rects><_>13 0 2 4 -1.</_><_>14 0 1 4 2.</_></rects></_>
<_><rects><_>34 8 4 2 -1.</_><_>36 8 2 2 2.</_></rects></_>
<_><rects><_>3 11 30 2 -1.</_><_>3 12 30 1 2.</_></rects></_>
<_><rects><_>32 6 6 4 -1.</_><_>35 6 3 4 2.</_></rects></_>
<_><rects><_>0 0 38 6 -1.</_><_>0 3 38 3 2.</_></rects></_>
<_><rects><_>1 9 37 4 -1.</_><_>1 11 37 2 2.</_></rects></_>
<_><rects><_>34 1 4 11 -1.</_><_>36 1 2 11 2.</_></rects></_>
<_><rects><_>8 6 3 1 -1.</_><_>9 6 1 1 3.</_></rects></_>
<_><rects><_>9 6 3 1 -1.</_><_>10 6 1 1 3.</_></rects></_>
<_><rects><_>2 1 20 2 -1.</_><_>2 2 20 1 2.</_></rects></_>
<_><rects><_>9 6 3 1 -1.</_><_>10 6 1 1 3.</_></rects></_>
<_><rects><_>27 12 6 1 -1.</_><_>29 12 2 1 3.</_></rects></_>
<_><rects><_>27 6 3 1 -1.</_><_>28 6 1 1 3.</_></rects></_>
<_><rects><_>8 6 3 1 -1.</_><_>9 6 1 1 3.</_></rects></_>
<_><rects><_>1 5 2 3 -1.</_><_>1 6 2 1 3.</_></rects></_>
<_><rects><_>27 6 3 1 -1.</_><_>28 6 1 1 3.</_></rects></_>
<_><rects><_>27 12 6 1 -1.</_><_>29 12 2 1 3.</_></rects></_>
<_><rects><_>18 2 3 1 -1.</_><_>19 2 1 1 3.</_></rects></_>
<_><rects><_>17 8 1 3 -1.</_><_>17 9 1 1 3.</_></rects></_>
<_><rects><_>6 1 13 2 -1.</_><_>6 2 13 1 2.</_></rects></_>
<_><rects><_>2 6 4 5 -1.</_><_>4 6 2 5 2.</_></rects></_>
<_><rects><_>29 0 3 4 -1.</_><_>30 0 1 4 3.</_></rects></_>
<_><rects><_>23 6 3 5 -1.</_><_>24 6 1 5 3.</_></rects></_>
<_><rects><_>15 9 16 2 -1.</_><_>15 10 16 1 2.</_></rects></_>
<_><rects><_>21 3 14 2 -1.</_><_>21 4 14 1 2.</_></rects></_>
<_><rects><_>23 6 3 5 -1.</_><_>24 6 1 5 3.</_></rects></_>
<_><rects><_>23 10 3 3 -1.</_><_>24 10 1 3 3.</_></rects></_>
<_><rects><_>24 2 9 3 -1.</_><_>24 3 9 1 3.</_></rects></_>
<_><rects><_>2 4 6 8 -1.</_><_>4 4 2 8 3.</_></rects></_>
<_><rects><_>25 9 7 3 -1.</_><_>25 10 7 1 3.</_></rects></_>
<_><rects><_>21 2 4 2 -1.</_><_>21 3 4 1 2.</_></rects></_>
<_><rects><_>1 6 36 8 -1.</_><_>1 10 36 4 2.</_></rects></_>
<_><rects><_>27 9 1 3 -1.</_><_>27 10 1 1 3.</_></rects></_>
<_><rects><_>7 6 31 2 -1.</_><_>7 7 31 1 2.</_></rects></_>
<_><rects><_>18 2 3 1 -1.</_><_>19 2 1 1 3.</_></rects></_>
<_><rects><_>11 0 3 1 -1.</_><_>12 0 1 1 3.</_></rects></_>
<_><rects><_>1 5 2 3 -1.</_><_>1 6 2 1 3.</_></rects></_>
<_><rects><_>18 5 3 5 -1.</_><_>19 5 1 5 3.</_></rects></_>
<_><rects><_>18 6 3 1 -1.</_><_>19 6 1 1 3.</_></rects></_>
<_><rects><_>34 5 1 3 -1.</_><_>34 6 1 1 3.</_></rects></_>
<_><rects><_>13 10 6 1 -1.</_><_>16 10 3 1 2.</_></rects></_>
<_><rects><_>22 10 9 2 -1.</_><_>22 11 9 1 2.</_></rects></_>
<_><rects><_>0 6 9 2 -1.</_><_>3 6 3 2 3.</_></rects></_>
<_><rects><_>18 2 1 2 -1.</_><_>18 3 1 1 2.</_></rects></_>
<_><rects><_>13 10 12 1 -1.</_><_>17 10 4 1 3.</_></rects></_>
<_><rects><_>3 0 5 12 -1.</_><_>3 4 5 4 3.</_></rects></_>
<_><rects><_>31 7 6 2 -1.</_><_>33 7 2 2 3.</_></rects></_>
<_><rects><_>15 8 18 6 -1.</_><_>15 11 18 3 2.</_></rects></_>
<_><rects><_>0 3 10 2 -1.</_><_>5 3 5 2 2.</_></rects></_>
<_><rects><_>21 3 2 8 -1.</_><_>22 3 1 8 2.</_></rects></_>
<_><rects><_>13 7 3 1 -1.</_><_>14 7 1 1 3.</_></rects></_>
<_><rects><_>13 7 3 2 -1.</_><_>14 7 1 2 3.</_></rects></_>
<_><rects><_>7 1 21 6 -1.</_><_>7 4 21 3 2.</_></rects></_>
<_><rects><_>8 0 29 4 -1.</_><_>8 2 29 2 2.</_></rects></_>
<_><rects><_>21 3 2 8 -1.</_><_>22 3 1 8 2.</_></rects></_>
<_><rects><_>9 12 3 2 -1.</_><_>10 12 1 2 3.</_></rects></_>
<_><rects><_>30 0 3 1 -1.</_><_>31 0 1 1 3.</_></rects></_>
<_><rects><_>35 7 1 3 -1.</_><_>35 8 1 1 3.</_></rects></_>
<_><rects><_>35 7 1 3 -1.</_><_>35 8 1 1 3.</_></rects></_>
<_><rects><_>31 6 3 2 -1.</_><_>32 6 1 2 3.</_></rects></_>
<_><rects><_>5 1 3 1 -1.</_><_>6 1 1 1 3.</_></rects></_>
<_><rects><_>30 5 3 2 -1.</_><_>31 5 1 2 3.</_></rects></_>
<_><rects><_>34 2 3 5 -1.</_><_>35 2 1 5 3.</_></rects></_>
<_><rects><_>9 12 3 2 -1.</_><_>10 12 1 2 3.</_></rects></_>
<_><rects><_>4 1 30 13 -1.</_><_>19 1 15 13 2.</_></rects></_>
<_><rects><_>12 8 7 2 -1.</_><_>12 9 7 1 2.</_></rects></_>
<_><rects><_>16 5 5 4 -1.</_><_>16 7 5 2 2.</_></rects></_>
<_><rects><_>5 1 3 1 -1.</_><_>6 1 1 1 3.</_></rects></_>
<_><rects><_>32 1 3 13 -1.</_><_>33 1 1 13 3.</_></rects></_>
<_><rects><_>17 7 2 1 -1.</_><_>18 7 1 1 2.</_></rects></_>
<_><rects><_>32 4 6 7 -1.</_><_>35 4 3 7 2.</_></rects></_>
<_><rects><_>5 8 19 6 -1.</_><_>5 10 19 2 3.</_></rects></_>
<_><rects><_>16 6 3 1 -1.</_><_>17 6 1 1 3.</_></rects></_>
<_><rects><_>10 1 1 2 -1.</_><_>10 2 1 1 2.</_></rects></_>
<_><rects><_>8 9 1 3 -1.</_><_>8 10 1 1 3.</_></rects></_>
<_><rects><_>23 2 9 2 -1.</_><_>26 2 3 2 3.</_></rects></_>
<_><rects><_>10 5 2 1 -1.</_><_>11 5 1 1 2.</_></rects></_>
<_><rects><_>10 6 2 1 -1.</_><_>11 6 1 1 2.</_></rects></_>
<_><rects><_>18 1 2 3 -1.</_><_>18 2 2 1 3.</_></rects></_>
<_><rects><_>6 2 3 1 -1.</_><_>7 2 1 1 3.</_></rects></_>
<_><rects><_>2 13 3 1 -1.</_><_>3 13 1 1 3.</_></rects></_>
<_><rects><_>9 10 2 2 -1.</_><_>9 11 2 1 2.</_></rects></_>
<_><rects><_>16 6 3 1 -1.</_><_>17 6 1 1 3.</_></rects></_>
<_><rects><_>0 1 18 10 -1.</_><_>9 1 9 10 2.</_></rects></_>
<_><rects><_>33 1 3 10 -1.</_><_>34 1 1 10 3.</_></rects></_>
<_><rects><_>17 4 3 6 -1.</_><_>18 4 1 6 3.</_></rects></_>
<_><rects><_>16 11 3 1 -1.</_><_>17 11 1 1 3.</_></rects></_>
<_><rects><_>37 8 1 6 -1.</_><_>37 10 1 2 3.</_></rects></_>
<_><rects><_>17 3 2 1 -1.</_><_>18 3 1 1 2.</_></rects></_>
<_><rects><_>3 0 7 3 -1.</_><_>3 1 7 1 3.</_></rects></_>
<_><rects><_>1 6 1 3 -1.</_><_>1 7 1 1 3.</_></rects></_>
<_><rects><_>0 4 12 9 -1.</_><_>4 7 4 3 9.</_></rects></_>
<_><rects><_>9 1 3 2 -1.</_><_>10 1 1 2 3.</_></rects></_>
<_><rects><_>0 3 6 9 -1.</_><_>2 3 2 9 3.</_></rects></_>
<_><rects><_>1 0 4 12 -1.</_><_>3 0 2 12 2.</_></rects></_>
<_><rects><_>8 10 6 1 -1.</_><_>10 10 2 1 3.</_></rects></_>
<_><rects><_>32 1 4 12 -1.</_><_>32 5 4 4 3.</_></rects></_>
<_><rects><_>1 1 4 12 -1.</_><_>3 1 2 12 2.</_></rects></_>
<_><rects><_>28 8 2 2 -1.</_><_>28 9 2 1 2.</_></rects></_>
<_><rects><_>0 7 1 3 -1.</_><_>0 8 1 1 3.</_></rects></_>
<_><rects><_>30 6 8 6 -1.</_><_>34 6 4 6 2.</_></rects></_>
<_><rects><_>28 5 3 1 -1.</_><_>29 5 1 1 3.</_></rects></_>
<_><rects><_>28 5 3 1 -1.</_><_>29 5 1 1 3.</_></rects></_>
<_><rects><_>12 3 1 3 -1.</_><_>12 4 1 1 3.</_></rects></_>
<_><rects><_>25 11 6 1 -1.</_><_>27 11 2 1 3.</_></rects></_>
<_><rects><_>3 13 3 1 -1.</_><_>4 13 1 1 3.</_></rects></_>
<_><rects><_>10 3 10 3 -1.</_><_>10 4 10 1 3.</_></rects></_>
<_><rects><_>1 1 4 12 -1.</_><_>3 1 2 12 2.</_></rects></_>
<_><rects><_>2 8 32 6 -1.</_><_>2 11 32 3 2.</_></rects></_>
<_><rects><_>19 7 3 2 -1.</_><_>20 7 1 2 3.</_></rects></_>
<_><rects><_>0 7 1 3 -1.</_><_>0 8 1 1 3.</_></rects></_>
<_><rects><_>12 7 2 1 -1.</_><_>13 7 1 1 2.</_></rects></_>
<_><rects><_>19 7 3 2 -1.</_><_>20 7 1 2 3.</_></rects></_>
<_><rects><_>3 1 15 4 -1.</_><_>3 3 15 2 2.</_></rects></_>
<_><rects><_>12 6 3 4 -1.</_><_>13 6 1 4 3.</_></rects></_>
<_><rects><_>25 11 6 1 -1.</_><_>27 11 2 1 3.</_></rects></_>
<_><rects><_>2 10 23 2 -1.</_><_>2 11 23 1 2.</_></rects></_>
<_><rects><_>13 2 9 2 -1.</_><_>16 2 3 2 3.</_></rects></_>
<_><rects><_>23 5 3 1 -1.</_><_>24 5 1 1 3.</_></rects></_>
<_><rects><_>13 0 3 5 -1.</_><_>14 0 1 5 3.</_></rects></_>
<_><rects><_>37 7 1 3 -1.</_><_>37 8 1 1 3.</_></rects></_>
<_><rects><_>30 10 1 3 -1.</_><_>30 11 1 1 3.</_></rects></_>
<_><rects><_>1 4 6 1 -1.</_><_>3 4 2 1 3.</_></rects></_>
<_><rects><_>7 8 26 6 -1.</_><_>7 10 26 2 3.</_></rects></_>
<_><rects><_>7 8 1 6 -1.</_><_>7 10 1 2 3.</_></rects></_>
<_><rects><_>23 5 3 1 -1.</_><_>24 5 1 1 3.</_></rects></_>
<_><rects><_>3 13 3 1 -1.</_><_>4 13 1 1 3.</_></rects></_>
<_><rects><_>32 4 6 7 -1.</_><_>34 4 2 7 3.</_></rects></_>
<_><rects><_>34 1 2 2 -1.</_><_>34 2 2 1 2.</_></rects></_>
<_><rects><_>25 1 7 3 -1.</_><_>25 2 7 1 3.</_></rects></_>
<_><rects><_>14 2 2 1 -1.</_><_>15 2 1 1 2.</_></rects></_>
<_><rects><_>26 2 12 6 -1.</_><_>32 2 6 6 2.</_></rects></_>
<_><rects><_>21 10 2 3 -1.</_><_>22 10 1 3 2.</_></rects></_>
<_><rects><_>26 1 3 1 -1.</_><_>27 1 1 1 3.</_></rects></_>
<_><rects><_>2 5 2 6 -1.</_><_>3 5 1 6 2.</_></rects></_>
<_><rects><_>26 2 12 6 -1.</_><_>32 2 6 6 2.</_></rects></_>
<_><rects><_>4 2 21 12 -1.</_><_>11 2 7 12 3.</_></rects></_>
<_><rects><_>25 10 3 2 -1.</_><_>26 10 1 2 3.</_></rects></_>
<_><rects><_>19 7 3 2 -1.</_><_>20 7 1 2 3.</_></rects></_>
<_><rects><_>32 10 6 1 -1.</_><_>35 10 3 1 2.</_></rects></_>
<_><rects><_>28 1 3 1 -1.</_><_>29 1 1 1 3.</_></rects></_>
<_><rects><_>25 1 9 6 -1.</_><_>25 3 9 2 3.</_></rects></_>
<_><rects><_>21 11 3 1 -1.</_><_>22 11 1 1 3.</_></rects></_>
<_><rects><_>32 4 6 7 -1.</_><_>34 4 2 7 3.</_></rects></_>
<_><rects><_>37 1 1 6 -1.</_><_>37 4 1 3 2.</_></rects></_>
<_><rects><_>28 0 3 14 -1.</_><_>29 0 1 14 3.</_></rects></_>
<_><rects><_>33 8 3 3 -1.</_><_>34 8 1 3 3.</_></rects></_>
<_><rects><_>22 1 9 7 -1.</_><_>25 1 3 7 3.</_></rects></_>
<_><rects><_>29 2 3 2 -1.</_><_>30 2 1 2 3.</_></rects></_>
<_><rects><_>22 4 3 3 -1.</_><_>23 5 1 1 9.</_></rects></_>
<_><rects><_>6 11 7 2 -1.</_><_>6 12 7 1 2.</_></rects></_>
<_><rects><_>31 11 3 3 -1.</_><_>32 11 1 3 3.</_></rects></_>
<_><rects><_>0 11 20 2 -1.</_><_>0 12 20 1 2.</_></rects></_>
<_><rects><_>2 8 4 1 -1.</_><_>4 8 2 1 2.</_></rects></_>
<_><rects><_>29 8 5 6 -1.</_><_>29 11 5 3 2.</_></rects></_>
<_><rects><_>36 6 2 6 -1.</_><_>36 8 2 2 3.</_></rects></_>
<_><rects><_>36 8 2 3 -1.</_><_>36 9 2 1 3.</_></rects></_>
<_><rects><_>0 5 6 5 -1.</_><_>2 5 2 5 3.</_></rects></_>
<_><rects><_>32 5 3 5 -1.</_><_>33 5 1 5 3.</_></rects></_>
<_><rects><_>18 1 4 3 -1.</_><_>18 2 4 1 3.</_></rects></_>
<_><rects><_>12 1 8 3 -1.</_><_>12 2 8 1 3.</_></rects></_>
<_><rects><_>31 3 3 2 -1.</_><_>31 4 3 1 2.</_></rects></_>
<_><rects><_>29 8 1 3 -1.</_><_>29 9 1 1 3.</_></rects></_>
<_><rects><_>27 9 5 2 -1.</_><_>27 10 5 1 2.</_></rects></_>
<_><rects><_>7 6 29 3 -1.</_><_>7 7 29 1 3.</_></rects></_>
<_><rects><_>22 10 9 1 -1.</_><_>25 10 3 1 3.</_></rects></_>
<_><rects><_>32 5 3 5 -1.</_><_>33 5 1 5 3.</_></rects></_>
<_><rects><_>0 7 38 1 -1.</_><_>19 7 19 1 2.</_></rects></_>
<_><rects><_>22 10 3 3 -1.</_><_>23 10 1 3 3.</_></rects></_>
<_><rects><_>11 1 3 11 -1.</_><_>12 1 1 11 3.</_></rects></_>
<_><rects><_>23 0 3 2 -1.</_><_>24 0 1 2 3.</_></rects></_>
<_><rects><_>13 5 3 2 -1.</_><_>14 5 1 2 3.</_></rects></_>
<_><rects><_>36 9 1 3 -1.</_><_>36 10 1 1 3.</_></rects></_>
<_><rects><_>13 5 3 2 -1.</_><_>14 5 1 2 3.</_></rects></_>
<_><rects><_>14 10 3 4 -1.</_><_>15 10 1 4 3.</_></rects></_>
<_><rects><_>19 1 11 2 -1.</_><_>19 2 11 1 2.</_></rects></_>
<_><rects><_>10 1 25 2 -1.</_><_>10 2 25 1 2.</_></rects></_>
<_><rects><_>18 0 2 4 -1.</_><_>19 0 1 4 2.</_></rects></_>
<_><rects><_>3 2 4 8 -1.</_><_>5 2 2 8 2.</_></rects></_>
<_><rects><_>0 7 38 1 -1.</_><_>19 7 19 1 2.</_></rects></_>
<_><rects><_>11 1 3 9 -1.</_><_>12 1 1 9 3.</_></rects></_>
<_><rects><_>4 8 3 6 -1.</_><_>5 8 1 6 3.</_></rects></_>
<_><rects><_>18 3 3 1 -1.</_><_>19 3 1 1 3.</_></rects></_>
<_><rects><_>0 7 5 2 -1.</_><_>0 8 5 1 2.</_></rects></_>
<_><rects><_>36 8 2 3 -1.</_><_>36 9 2 1 3.</_></rects></_>
<_><rects><_>2 2 3 7 -1.</_><_>3 2 1 7 3.</_></rects></_>
<_><rects><_>11 1 3 2 -1.</_><_>12 1 1 2 3.</_></rects></_>
<_><rects><_>11 9 1 2 -1.</_><_>11 10 1 1 2.</_></rects></_>
<_><rects><_>10 8 22 6 -1.</_><_>10 10 22 2 3.</_></rects></_>
<_><rects><_>18 10 18 2 -1.</_><_>18 11 18 1 2.</_></rects></_>
<_><rects><_>10 10 24 2 -1.</_><_>10 11 24 1 2.</_></rects></_>
<_><rects><_>33 1 4 12 -1.</_><_>35 1 2 12 2.</_></rects></_>
<_><rects><_>34 6 2 8 -1.</_><_>35 6 1 8 2.</_></rects></_>
<_><rects><_>13 2 2 2 -1.</_><_>14 2 1 2 2.</_></rects></_>
<_><rects><_>7 7 16 6 -1.</_><_>7 10 16 3 2.</_></rects></_>
<_><rects><_>10 7 3 1 -1.</_><_>11 7 1 1 3.</_></rects></_>
<_><rects><_>1 6 37 2 -1.</_><_>1 7 37 1 2.</_></rects></_>
<_><rects><_>26 4 3 4 -1.</_><_>27 4 1 4 3.</_></rects></_>
<_><rects><_>26 2 2 8 -1.</_><_>27 2 1 8 2.</_></rects></_>
<_><rects><_>26 8 2 6 -1.</_><_>27 8 1 6 2.</_></rects></_>
<_><rects><_>29 6 8 3 -1.</_><_>33 6 4 3 2.</_></rects></_>
<_><rects><_>2 5 1 3 -1.</_><_>2 6 1 1 3.</_></rects></_>
<_><rects><_>7 9 9 4 -1.</_><_>10 9 3 4 3.</_></rects></_>
<_><rects><_>23 0 3 2 -1.</_><_>24 0 1 2 3.</_></rects></_>
<_><rects><_>2 5 1 3 -1.</_><_>2 6 1 1 3.</_></rects></_>
<_><rects><_>9 10 12 2 -1.</_><_>13 10 4 2 3.</_></rects></_>
<_><rects><_>29 0 3 12 -1.</_><_>30 0 1 12 3.</_></rects></_>
<_><rects><_>11 6 1 3 -1.</_><_>11 7 1 1 3.</_></rects></_>
<_><rects><_>8 11 16 3 -1.</_><_>8 12 16 1 3.</_></rects></_>
<_><rects><_>2 2 3 7 -1.</_><_>3 2 1 7 3.</_></rects></_>
<_><rects><_>9 1 3 4 -1.</_><_>10 1 1 4 3.</_></rects></_>
<_><rects><_>29 12 3 2 -1.</_><_>30 12 1 2 3.</_></rects></_>
<_><rects><_>22 6 2 1 -1.</_><_>23 6 1 1 2.</_></rects></_>
<_><rects><_>4 0 33 6 -1.</_><_>4 3 33 3 2.</_></rects></_>
<_><rects><_>7 10 1 4 -1.</_><_>7 12 1 2 2.</_></rects></_>
<_><rects><_>22 6 3 3 -1.</_><_>23 7 1 1 9.</_></rects></_>
<_><rects><_>7 10 1 4 -1.</_><_>7 12 1 2 2.</_></rects></_>
<_><rects><_>33 8 4 1 -1.</_><_>35 8 2 1 2.</_></rects></_>
<_><rects><_>6 9 17 4 -1.</_><_>6 11 17 2 2.</_></rects></_>
<_><rects><_>35 6 1 2 -1.</_><_>35 7 1 1 2.</_></rects></_>
<_><rects><_>35 5 2 3 -1.</_><_>35 6 2 1 3.</_></rects></_>
<_><rects><_>23 8 3 1 -1.</_><_>24 8 1 1 3.</_></rects></_>
<_><rects><_>23 8 3 1 -1.</_><_>24 8 1 1 3.</_></rects></_>
<_><rects><_>0 7 2 6 -1.</_><_>0 10 2 3 2.</_></rects></_>
<_><rects><_>14 0 19 6 -1.</_><_>14 3 19 3 2.</_></rects></_>
<_><rects><_>1 1 31 2 -1.</_><_>1 2 31 1 2.</_></rects></_>
<_><rects><_>6 4 3 4 -1.</_><_>7 4 1 4 3.</_></rects></_>
<_><rects><_>6 1 3 9 -1.</_><_>7 1 1 9 3.</_></rects></_>
<_><rects><_>14 2 6 1 -1.</_><_>16 2 2 1 3.</_></rects></_>
<_><rects><_>35 5 2 3 -1.</_><_>35 6 2 1 3.</_></rects></_>
<_><rects><_>14 10 12 2 -1.</_><_>18 10 4 2 3.</_></rects></_>
<_><rects><_>37 10 1 3 -1.</_><_>37 11 1 1 3.</_></rects></_>
<_><rects><_>13 8 18 4 -1.</_><_>19 8 6 4 3.</_></rects></_>
<_><rects><_>1 4 6 1 -1.</_><_>4 4 3 1 2.</_></rects></_>
<_><rects><_>30 1 8 3 -1.</_><_>30 2 8 1 3.</_></rects></_>
<_><rects><_>13 6 2 1 -1.</_><_>14 6 1 1 2.</_></rects></_>
<_><rects><_>13 6 2 1 -1.</_><_>14 6 1 1 2.</_></rects></_>
<_><rects><_>0 0 9 1 -1.</_><_>3 0 3 1 3.</_></rects></_>
<_><rects><_>29 3 1 3 -1.</_><_>29 4 1 1 3.</_></rects></_>
<_><rects><_>15 9 3 5 -1.</_><_>16 9 1 5 3.</_></rects></_>
<_><rects><_>23 8 3 1 -1.</_><_>24 8 1 1 3.</_></rects></_>
<_><rects><_>23 3 7 3 -1.</_><_>23 4 7 1 3.</_></rects></_>
<_><rects><_>5 12 3 1 -1.</_><_>6 12 1 1 3.</_></rects></_>
<_><rects><_>1 7 1 2 -1.</_><_>1 8 1 1 2.</_></rects></_>
<_><rects><_>10 0 3 14 -1.</_><_>11 0 1 14 3.</_></rects></_>
<_><rects><_>14 6 3 2 -1.</_><_>15 6 1 2 3.</_></rects></_>
<_><rects><_>14 2 6 1 -1.</_><_>16 2 2 1 3.</_></rects></_>
<_><rects><_>34 4 3 9 -1.</_><_>35 4 1 9 3.</_></rects></_>
<_><rects><_>13 5 3 3 -1.</_><_>14 6 1 1 9.</_></rects></_>
<_><rects><_>6 6 31 3 -1.</_><_>6 7 31 1 3.</_></rects></_>
<_><rects><_>24 7 3 1 -1.</_><_>25 7 1 1 3.</_></rects></_>
<_><rects><_>19 10 3 1 -1.</_><_>20 10 1 1 3.</_></rects></_>
<_><rects><_>20 1 3 5 -1.</_><_>21 1 1 5 3.</_></rects></_>
<_><rects><_>1 3 4 3 -1.</_><_>3 3 2 3 2.</_></rects></_>
<_><rects><_>5 12 3 1 -1.</_><_>6 12 1 1 3.</_></rects></_>
<_><rects><_>12 3 3 3 -1.</_><_>13 4 1 1 9.</_></rects></_>
<_><rects><_>0 6 9 2 -1.</_><_>3 6 3 2 3.</_></rects></_>
<_><rects><_>4 7 18 6 -1.</_><_>4 10 18 3 2.</_></rects></_>
<_><rects><_>0 6 34 3 -1.</_><_>0 7 34 1 3.</_></rects></_>
<_><rects><_>16 10 10 2 -1.</_><_>16 11 10 1 2.</_></rects></_>
<_><rects><_>11 10 24 4 -1.</_><_>11 12 24 2 2.</_></rects></_>
<_><rects><_>22 8 3 1 -1.</_><_>23 8 1 1 3.</_></rects></_>
<_><rects><_>5 8 24 6 -1.</_><_>5 10 24 2 3.</_></rects></_>
<_><rects><_>22 8 3 1 -1.</_><_>23 8 1 1 3.</_></rects></_>
<_><rects><_>28 6 2 1 -1.</_><_>29 6 1 1 2.</_></rects></_>
<_><rects><_>10 3 3 9 -1.</_><_>11 6 1 3 9.</_></rects></_>
<_><rects><_>26 10 3 4 -1.</_><_>27 10 1 4 3.</_></rects></_>
<_><rects><_>27 1 4 5 -1.</_><_>29 1 2 5 2.</_></rects></_>
<_><rects><_>28 6 2 1 -1.</_><_>29 6 1 1 2.</_></rects></_>
<_><rects><_>32 1 2 1 -1.</_><_>33 1 1 1 2.</_></rects></_>
<_><rects><_>17 0 2 3 -1.</_><_>17 1 2 1 3.</_></rects></_>
<_><rects><_>16 9 13 2 -1.</_><_>16 10 13 1 2.</_></rects></_>
<_><rects><_>28 9 10 1 -1.</_><_>33 9 5 1 2.</_></rects></_>
<_><rects><_>16 0 6 3 -1.</_><_>16 1 6 1 3.</_></rects></_>
<_><rects><_>28 6 2 1 -1.</_><_>29 6 1 1 2.</_></rects></_>
<_><rects><_>6 2 15 2 -1.</_><_>11 2 5 2 3.</_></rects></_>
<_><rects><_>37 10 1 2 -1.</_><_>37 11 1 1 2.</_></rects></_>
<_><rects><_>0 0 1 3 -1.</_><_>0 1 1 1 3.</_></rects></_>
<_><rects><_>0 4 3 3 -1.</_><_>1 5 1 1 9.</_></rects></_>
<_><rects><_>11 2 6 8 -1.</_><_>13 2 2 8 3.</_></rects></_>
<_><rects><_>16 5 3 3 -1.</_><_>17 5 1 3 3.</_></rects></_>
<_><rects><_>22 1 3 3 -1.</_><_>23 1 1 3 3.</_></rects></_>
<_><rects><_>14 5 7 3 -1.</_><_>14 6 7 1 3.</_></rects></_>
<_><rects><_>29 0 3 2 -1.</_><_>29 1 3 1 2.</_></rects></_>
<_><rects><_>30 0 5 6 -1.</_><_>30 2 5 2 3.</_></rects></_>
<_><rects><_>29 7 1 2 -1.</_><_>29 8 1 1 2.</_></rects></_>
<_><rects><_>3 3 1 3 -1.</_><_>3 4 1 1 3.</_></rects></_>
<_><rects><_>26 0 3 9 -1.</_><_>27 0 1 9 3.</_></rects></_>
<_><rects><_>32 2 6 12 -1.</_><_>35 2 3 12 2.</_></rects></_>
<_><rects><_>11 8 15 6 -1.</_><_>11 11 15 3 2.</_></rects></_>
<_><rects><_>26 3 6 3 -1.</_><_>26 4 6 1 3.</_></rects></_>
<_><rects><_>25 8 3 2 -1.</_><_>25 9 3 1 2.</_></rects></_>
<_><rects><_>0 0 10 14 -1.</_><_>5 0 5 14 2.</_></rects></_>
<_><rects><_>28 6 10 6 -1.</_><_>33 6 5 6 2.</_></rects></_>
<_><rects><_>22 2 11 3 -1.</_><_>22 3 11 1 3.</_></rects></_>
<_><rects><_>1 4 2 3 -1.</_><_>1 5 2 1 3.</_></rects></_>
<_><rects><_>12 9 1 3 -1.</_><_>12 10 1 1 3.</_></rects></_>
<_><rects><_>4 2 3 3 -1.</_><_>4 3 3 1 3.</_></rects></_>
<_><rects><_>30 11 3 2 -1.</_><_>31 11 1 2 3.</_></rects></_>
<_><rects><_>2 5 3 4 -1.</_><_>3 5 1 4 3.</_></rects></_>
<_><rects><_>0 8 1 3 -1.</_><_>0 9 1 1 3.</_></rects></_>
<_><rects><_>0 7 6 4 -1.</_><_>2 7 2 4 3.</_></rects></_>
<_><rects><_>1 3 3 9 -1.</_><_>2 3 1 9 3.</_></rects></_>
<_><rects><_>9 0 3 1 -1.</_><_>10 0 1 1 3.</_></rects></_>
<_><rects><_>9 3 1 2 -1.</_><_>9 4 1 1 2.</_></rects></_>
<_><rects><_>23 8 9 3 -1.</_><_>26 8 3 3 3.</_></rects></_>
<_><rects><_>18 6 3 3 -1.</_><_>19 6 1 3 3.</_></rects></_>
<_><rects><_>18 6 3 3 -1.</_><_>19 6 1 3 3.</_></rects></_>
<_><rects><_>9 2 1 2 -1.</_><_>9 3 1 1 2.</_></rects></_>
<_><rects><_>19 12 3 1 -1.</_><_>20 12 1 1 3.</_></rects></_>
<_><rects><_>11 0 2 7 -1.</_><_>12 0 1 7 2.</_></rects></_>
<_><rects><_>15 2 18 3 -1.</_><_>15 3 18 1 3.</_></rects></_>
<_><rects><_>18 6 3 3 -1.</_><_>19 6 1 3 3.</_></rects></_>
<_><rects><_>0 4 4 4 -1.</_><_>2 4 2 4 2.</_></rects></_>
<_><rects><_>36 7 2 3 -1.</_><_>36 8 2 1 3.</_></rects></_>
<_><rects><_>3 0 9 4 -1.</_><_>6 0 3 4 3.</_></rects></_>
<_><rects><_>15 6 13 2 -1.</_><_>15 7 13 1 2.</_></rects></_>
<_><rects><_>19 3 2 4 -1.</_><_>20 3 1 4 2.</_></rects></_>
<_><rects><_>0 8 4 3 -1.</_><_>2 8 2 3 2.</_></rects></_>
<_><rects><_>1 0 4 1 -1.</_><_>3 0 2 1 2.</_></rects></_>
<_><rects><_>1 0 10 2 -1.</_><_>1 1 10 1 2.</_></rects></_>
<_><rects><_>2 3 1 6 -1.</_><_>2 5 1 2 3.</_></rects></_>
<_><rects><_>5 0 2 2 -1.</_><_>5 1 2 1 2.</_></rects></_>
<_><rects><_>35 6 1 3 -1.</_><_>35 7 1 1 3.</_></rects></_>
<_><rects><_>20 7 5 2 -1.</_><_>20 8 5 1 2.</_></rects></_>
<_><rects><_>13 3 1 3 -1.</_><_>13 4 1 1 3.</_></rects></_>
<_><rects><_>19 8 14 4 -1.</_><_>19 10 14 2 2.</_></rects></_>
<_><rects><_>32 9 2 3 -1.</_><_>32 10 2 1 3.</_></rects></_>
<_><rects><_>26 0 3 14 -1.</_><_>27 0 1 14 3.</_></rects></_>
<_><rects><_>17 4 3 6 -1.</_><_>18 4 1 6 3.</_></rects></_>
<_><rects><_>17 4 3 10 -1.</_><_>18 4 1 10 3.</_></rects></_>
<_><rects><_>21 10 3 1 -1.</_><_>22 10 1 1 3.</_></rects></_>
<_><rects><_>37 2 1 2 -1.</_><_>37 3 1 1 2.</_></rects></_>
<_><rects><_>37 10 1 3 -1.</_><_>37 11 1 1 3.</_></rects></_>
<_><rects><_>25 5 2 2 -1.</_><_>26 5 1 2 2.</_></rects></_>
<_><rects><_>9 9 3 2 -1.</_><_>9 10 3 1 2.</_></rects></_>
<_><rects><_>0 8 1 3 -1.</_><_>0 9 1 1 3.</_></rects></_>
<_><rects><_>5 7 12 6 -1.</_><_>5 9 12 2 3.</_></rects></_>
<_><rects><_>13 2 3 1 -1.</_><_>14 2 1 1 3.</_></rects></_>
<_><rects><_>24 3 3 3 -1.</_><_>25 3 1 3 3.</_></rects></_>
<_><rects><_>36 7 2 3 -1.</_><_>36 8 2 1 3.</_></rects></_>
<_><rects><_>0 6 8 5 -1.</_><_>4 6 4 5 2.</_></rects></_>
<_><rects><_>0 0 10 14 -1.</_><_>5 0 5 14 2.</_></rects></_>
<_><rects><_>23 2 8 11 -1.</_><_>27 2 4 11 2.</_></rects></_>
<_><rects><_>0 0 38 14 -1.</_><_>0 7 38 7 2.</_></rects></_>
<_><rects><_>26 2 3 12 -1.</_><_>27 2 1 12 3.</_></rects></_>
<_><rects><_>17 10 2 3 -1.</_><_>18 10 1 3 2.</_></rects></_>
<_><rects><_>17 3 6 1 -1.</_><_>20 3 3 1 2.</_></rects></_>
<_><rects><_>32 0 6 14 -1.</_><_>34 0 2 14 3.</_></rects></_>
<_><rects><_>2 0 30 6 -1.</_><_>2 3 30 3 2.</_></rects></_>
<_><rects><_>10 5 3 8 -1.</_><_>11 5 1 8 3.</_></rects></_>
<_><rects><_>23 6 3 6 -1.</_><_>24 6 1 6 3.</_></rects></_>
<_><rects><_>34 0 3 1 -1.</_><_>35 0 1 1 3.</_></rects></_>
<_><rects><_>10 7 3 2 -1.</_><_>11 7 1 2 3.</_></rects></_>
<_><rects><_>5 3 2 3 -1.</_><_>5 4 2 1 3.</_></rects></_>
<_><rects><_>18 3 12 2 -1.</_><_>22 3 4 2 3.</_></rects></_>
<_><rects><_>23 6 3 6 -1.</_><_>24 6 1 6 3.</_></rects></_>
<_><rects><_>20 0 3 14 -1.</_><_>21 0 1 14 3.</_></rects></_>
<_><rects><_>24 1 14 3 -1.</_><_>24 2 14 1 3.</_></rects></_>
<_><rects><_>4 11 3 2 -1.</_><_>5 11 1 2 3.</_></rects></_>
<_><rects><_>32 0 6 14 -1.</_><_>34 0 2 14 3.</_></rects></_>
<_><rects><_>6 1 1 2 -1.</_><_>6 2 1 1 2.</_></rects></_>
<_><rects><_>6 8 4 3 -1.</_><_>8 8 2 3 2.</_></rects></_>
<_><rects><_>26 4 3 10 -1.</_><_>27 4 1 10 3.</_></rects></_>
<_><rects><_>17 10 1 2 -1.</_><_>17 11 1 1 2.</_></rects></_>
<_><rects><_>34 10 2 1 -1.</_><_>35 10 1 1 2.</_></rects></_>
<_><rects><_>31 1 6 12 -1.</_><_>33 5 2 4 9.</_></rects></_>
<_><rects><_>0 8 8 2 -1.</_><_>4 8 4 2 2.</_></rects></_>
<_><rects><_>25 4 2 2 -1.</_><_>25 5 2 1 2.</_></rects></_>
<_><rects><_>32 8 2 3 -1.</_><_>32 9 2 1 3.</_></rects></_>
<_><rects><_>36 5 1 3 -1.</_><_>36 6 1 1 3.</_></rects></_>
<_><rects><_>3 8 29 6 -1.</_><_>3 11 29 3 2.</_></rects></_>
<_><rects><_>0 6 6 8 -1.</_><_>3 6 3 8 2.</_></rects></_>
<_><rects><_>7 2 1 2 -1.</_><_>7 3 1 1 2.</_></rects></_>
<_><rects><_>34 4 1 2 -1.</_><_>34 5 1 1 2.</_></rects></_>
<_><rects><_>7 2 1 2 -1.</_><_>7 3 1 1 2.</_></rects></_>
<_><rects><_>2 0 6 1 -1.</_><_>4 0 2 1 3.</_></rects></_>
<_><rects><_>0 11 1 3 -1.</_><_>0 12 1 1 3.</_></rects></_>
<_><rects><_>36 4 2 3 -1.</_><_>36 5 2 1 3.</_></rects></_>
<_><rects><_>37 3 1 3 -1.</_><_>37 4 1 1 3.</_></rects></_>
<_><rects><_>11 3 1 3 -1.</_><_>11 4 1 1 3.</_></rects></_>
<_><rects><_>36 5 1 3 -1.</_><_>36 6 1 1 3.</_></rects></_>
<_><rects><_>18 3 10 3 -1.</_><_>18 4 10 1 3.</_></rects></_>
<_><rects><_>7 1 3 13 -1.</_><_>8 1 1 13 3.</_></rects></_>
<_><rects><_>8 6 2 3 -1.</_><_>9 6 1 3 2.</_></rects></_>
<_><rects><_>21 1 2 3 -1.</_><_>21 2 2 1 3.</_></rects></_>
<_><rects><_>1 2 3 3 -1.</_><_>1 3 3 1 3.</_></rects></_>
<_><rects><_>16 10 4 1 -1.</_><_>18 10 2 1 2.</_></rects></_>
<_><rects><_>7 10 29 4 -1.</_><_>7 12 29 2 2.</_></rects></_>
<_><rects><_>5 11 1 2 -1.</_><_>5 12 1 1 2.</_></rects></_>
<_><rects><_>2 0 6 1 -1.</_><_>4 0 2 1 3.</_></rects></_>
<_><rects><_>27 8 8 3 -1.</_><_>27 9 8 1 3.</_></rects></_>
<_><rects><_>1 9 2 3 -1.</_><_>1 10 2 1 3.</_></rects></_>
<_><rects><_>3 0 19 4 -1.</_><_>3 2 19 2 2.</_></rects></_>
<_><rects><_>26 4 9 10 -1.</_><_>29 4 3 10 3.</_></rects></_>
<_><rects><_>29 4 3 7 -1.</_><_>30 4 1 7 3.</_></rects></_>
<_><rects><_>2 5 2 1 -1.</_><_>3 5 1 1 2.</_></rects></_>
<_><rects><_>28 5 3 2 -1.</_><_>29 5 1 2 3.</_></rects></_>
<_><rects><_>18 6 2 1 -1.</_><_>19 6 1 1 2.</_></rects></_>
<_><rects><_>20 0 2 13 -1.</_><_>21 0 1 13 2.</_></rects></_>
<_><rects><_>1 9 2 3 -1.</_><_>1 10 2 1 3.</_></rects></_>
<_><rects><_>0 0 30 2 -1.</_><_>0 1 30 1 2.</_></rects></_>
<_><rects><_>32 2 6 4 -1.</_><_>35 2 3 4 2.</_></rects></_>
<_><rects><_>32 10 6 2 -1.</_><_>35 10 3 2 2.</_></rects></_>
<_><rects><_>29 1 3 1 -1.</_><_>30 1 1 1 3.</_></rects></_>
<_><rects><_>27 2 3 9 -1.</_><_>28 2 1 9 3.</_></rects></_>
<_><rects><_>7 8 11 4 -1.</_><_>7 10 11 2 2.</_></rects></_>
<_><rects><_>2 11 10 2 -1.</_><_>2 12 10 1 2.</_></rects></_>
<_><rects><_>18 6 2 1 -1.</_><_>19 6 1 1 2.</_></rects></_>
<_><rects><_>20 0 2 13 -1.</_><_>21 0 1 13 2.</_></rects></_>
<_><rects><_>27 5 3 3 -1.</_><_>28 6 1 1 9.</_></rects></_>
<_><rects><_>11 6 2 1 -1.</_><_>12 6 1 1 2.</_></rects></_>
<_><rects><_>1 5 36 3 -1.</_><_>1 6 36 1 3.</_></rects></_>
<_><rects><_>4 1 3 1 -1.</_><_>5 1 1 1 3.</_></rects></_>
<_><rects><_>5 3 3 2 -1.</_><_>6 3 1 2 3.</_></rects></_>
<_><rects><_>25 11 9 2 -1.</_><_>28 11 3 2 3.</_></rects></_>
<_><rects><_>32 11 6 1 -1.</_><_>35 11 3 1 2.</_></rects></_>
<_><rects><_>29 10 4 2 -1.</_><_>31 10 2 2 2.</_></rects></_>
<_><rects><_>12 7 2 3 -1.</_><_>13 7 1 3 2.</_></rects></_>
<_><rects><_>24 3 1 2 -1.</_><_>24 4 1 1 2.</_></rects></_>
<_><rects><_>24 3 2 2 -1.</_><_>24 4 2 1 2.</_></rects></_>
<_><rects><_>17 2 2 1 -1.</_><_>18 2 1 1 2.</_></rects></_>
<_><rects><_>10 2 3 12 -1.</_><_>11 2 1 12 3.</_></rects></_>
<_><rects><_>20 6 2 2 -1.</_><_>21 6 1 2 2.</_></rects></_>
<_><rects><_>15 4 6 4 -1.</_><_>17 4 2 4 3.</_></rects></_>
<_><rects><_>2 3 1 3 -1.</_><_>2 4 1 1 3.</_></rects></_>
<_><rects><_>12 4 2 7 -1.</_><_>13 4 1 7 2.</_></rects></_>
<_><rects><_>16 5 3 1 -1.</_><_>17 5 1 1 3.</_></rects></_>
<_><rects><_>17 5 3 4 -1.</_><_>18 5 1 4 3.</_></rects></_>
<_><rects><_>12 11 3 2 -1.</_><_>13 11 1 2 3.</_></rects></_>
<_><rects><_>18 6 11 2 -1.</_><_>18 7 11 1 2.</_></rects></_>
<_><rects><_>18 6 9 2 -1.</_><_>18 7 9 1 2.</_></rects></_>
<_><rects><_>34 4 1 3 -1.</_><_>34 5 1 1 3.</_></rects></_>
<_><rects><_>29 1 3 1 -1.</_><_>30 1 1 1 3.</_></rects></_>
<_><rects><_>10 4 2 3 -1.</_><_>11 4 1 3 2.</_></rects></_>
<_><rects><_>20 6 2 2 -1.</_><_>21 6 1 2 2.</_></rects></_>
<_><rects><_>20 10 9 1 -1.</_><_>23 10 3 1 3.</_></rects></_>
<_><rects><_>32 2 6 4 -1.</_><_>35 2 3 4 2.</_></rects></_>
<_><rects><_>19 2 8 2 -1.</_><_>19 3 8 1 2.</_></rects></_>
<_><rects><_>8 0 21 12 -1.</_><_>8 6 21 6 2.</_></rects></_>
<_><rects><_>34 3 2 1 -1.</_><_>35 3 1 1 2.</_></rects></_>
<_><rects><_>13 7 14 2 -1.</_><_>13 8 14 1 2.</_></rects></_>
<_><rects><_>21 4 3 3 -1.</_><_>22 5 1 1 9.</_></rects></_>
<_><rects><_>21 7 17 2 -1.</_><_>21 8 17 1 2.</_></rects></_>
<_><rects><_>0 7 3 3 -1.</_><_>1 8 1 1 9.</_></rects></_>
<_><rects><_>33 9 3 1 -1.</_><_>34 9 1 1 3.</_></rects></_>
<_><rects><_>7 11 6 1 -1.</_><_>9 11 2 1 3.</_></rects></_>
<_><rects><_>29 7 2 1 -1.</_><_>30 7 1 1 2.</_></rects></_>
<_><rects><_>29 7 2 1 -1.</_><_>30 7 1 1 2.</_></rects></_>
<_><rects><_>7 2 1 2 -1.</_><_>7 3 1 1 2.</_></rects></_>
<_><rects><_>13 1 12 2 -1.</_><_>13 2 12 1 2.</_></rects></_>
<_><rects><_>29 1 9 12 -1.</_><_>32 5 3 4 9.</_></rects></_>
<_><rects><_>0 8 14 6 -1.</_><_>0 11 14 3 2.</_></rects></_>
<_><rects><_>17 8 4 2 -1.</_><_>17 9 4 1 2.</_></rects></_>
<_><rects><_>22 2 1 2 -1.</_><_>22 3 1 1 2.</_></rects></_>
<_><rects><_>36 9 2 3 -1.</_><_>36 10 2 1 3.</_></rects></_>
<_><rects><_>1 3 6 10 -1.</_><_>4 3 3 10 2.</_></rects></_>
<_><rects><_>29 11 1 2 -1.</_><_>29 12 1 1 2.</_></rects></_>
<_><rects><_>21 11 3 1 -1.</_><_>22 11 1 1 3.</_></rects></_>
<_><rects><_>14 2 9 2 -1.</_><_>17 2 3 2 3.</_></rects></_>
<_><rects><_>25 0 13 3 -1.</_><_>25 1 13 1 3.</_></rects></_>
<_><rects><_>27 6 3 5 -1.</_><_>28 6 1 5 3.</_></rects></_>
<_><rects><_>27 6 3 5 -1.</_><_>28 6 1 5 3.</_></rects></_>
<_><rects><_>36 9 2 3 -1.</_><_>36 10 2 1 3.</_></rects></_>
<_><rects><_>6 9 5 3 -1.</_><_>6 10 5 1 3.</_></rects></_>
<_><rects><_>7 9 6 3 -1.</_><_>7 10 6 1 3.</_></rects></_>
<_><rects><_>21 11 3 1 -1.</_><_>22 11 1 1 3.</_></rects></_>
<_><rects><_>16 4 11 6 -1.</_><_>16 7 11 3 2.</_></rects></_>
<_><rects><_>1 6 1 3 -1.</_><_>1 7 1 1 3.</_></rects></_>
<_><rects><_>27 8 2 2 -1.</_><_>27 9 2 1 2.</_></rects></_>
<_><rects><_>12 4 3 4 -1.</_><_>13 4 1 4 3.</_></rects></_>
<_><rects><_>0 8 4 2 -1.</_><_>2 8 2 2 2.</_></rects></_>
<_><rects><_>11 10 1 2 -1.</_><_>11 11 1 1 2.</_></rects></_>
<_><rects><_>12 4 3 4 -1.</_><_>13 4 1 4 3.</_></rects></_>
<_><rects><_>9 5 24 6 -1.</_><_>17 7 8 2 9.</_></rects></_>
<_><rects><_>0 1 6 5 -1.</_><_>3 1 3 5 2.</_></rects></_>
<_><rects><_>21 11 10 3 -1.</_><_>21 12 10 1 3.</_></rects></_>
<_><rects><_>15 3 8 1 -1.</_><_>19 3 4 1 2.</_></rects></_>
<_><rects><_>0 4 16 10 -1.</_><_>8 4 8 10 2.</_></rects></_>
<_><rects><_>2 11 23 3 -1.</_><_>2 12 23 1 3.</_></rects></_>
<_><rects><_>26 0 3 13 -1.</_><_>27 0 1 13 3.</_></rects></_>
<_><rects><_>12 7 3 1 -1.</_><_>13 7 1 1 3.</_></rects></_>
<_><rects><_>11 5 3 3 -1.</_><_>12 6 1 1 9.</_></rects></_>
<_><rects><_>11 6 25 2 -1.</_><_>11 7 25 1 2.</_></rects></_>
<_><rects><_>16 10 3 2 -1.</_><_>17 10 1 2 3.</_></rects></_>
<_><rects><_>1 12 9 2 -1.</_><_>1 13 9 1 2.</_></rects></_>
<_><rects><_>4 5 1 2 -1.</_><_>4 6 1 1 2.</_></rects></_>
<_><rects><_>1 10 1 3 -1.</_><_>1 11 1 1 3.</_></rects></_>
<_><rects><_>14 2 3 1 -1.</_><_>15 2 1 1 3.</_></rects></_>
<_><rects><_>4 4 1 4 -1.</_><_>4 6 1 2 2.</_></rects></_>
<_><rects><_>7 8 2 1 -1.</_><_>8 8 1 1 2.</_></rects></_>
<_><rects><_>1 4 1 6 -1.</_><_>1 6 1 2 3.</_></rects></_>
<_><rects><_>30 1 2 3 -1.</_><_>30 2 2 1 3.</_></rects></_>
<_><rects><_>19 3 3 3 -1.</_><_>20 4 1 1 9.</_></rects></_>
<_><rects><_>7 8 2 1 -1.</_><_>8 8 1 1 2.</_></rects></_>
<_><rects><_>33 1 1 3 -1.</_><_>33 2 1 1 3.</_></rects></_>
<_><rects><_>6 9 12 4 -1.</_><_>10 9 4 4 3.</_></rects></_>
<_><rects><_>26 0 2 12 -1.</_><_>27 0 1 12 2.</_></rects></_>
<_><rects><_>20 0 3 14 -1.</_><_>21 0 1 14 3.</_></rects></_>
<_><rects><_>8 1 4 2 -1.</_><_>8 2 4 1 2.</_></rects></_>
<_><rects><_>28 1 10 12 -1.</_><_>28 5 10 4 3.</_></rects></_>
<_><rects><_>31 1 3 3 -1.</_><_>32 1 1 3 3.</_></rects></_>
<_><rects><_>22 5 3 3 -1.</_><_>23 6 1 1 9.</_></rects></_>
<_><rects><_>5 0 3 4 -1.</_><_>6 0 1 4 3.</_></rects></_>
<_><rects><_>32 2 6 6 -1.</_><_>34 2 2 6 3.</_></rects></_>
<_><rects><_>24 2 2 12 -1.</_><_>25 2 1 12 2.</_></rects></_>
<_><rects><_>32 2 6 6 -1.</_><_>34 2 2 6 3.</_></rects></_>
<_><rects><_>1 2 1 3 -1.</_><_>1 3 1 1 3.</_></rects></_>
<_><rects><_>20 6 6 1 -1.</_><_>22 6 2 1 3.</_></rects></_>
<_><rects><_>11 3 3 1 -1.</_><_>12 3 1 1 3.</_></rects></_>
<_><rects><_>26 3 3 5 -1.</_><_>27 3 1 5 3.</_></rects></_>
<_><rects><_>26 3 3 5 -1.</_><_>27 3 1 5 3.</_></rects></_>
<_><rects><_>31 1 3 3 -1.</_><_>32 1 1 3 3.</_></rects></_>
<_><rects><_>36 3 1 3 -1.</_><_>36 4 1 1 3.</_></rects></_>
<_><rects><_>8 1 4 2 -1.</_><_>8 2 4 1 2.</_></rects></_>
<_><rects><_>8 10 29 4 -1.</_><_>8 12 29 2 2.</_></rects></_>
<_><rects><_>23 9 4 2 -1.</_><_>23 10 4 1 2.</_></rects></_>
<_><rects><_>32 10 1 3 -1.</_><_>32 11 1 1 3.</_></rects></_>
<_><rects><_>28 4 10 1 -1.</_><_>33 4 5 1 2.</_></rects></_>
<_><rects><_>27 0 6 8 -1.</_><_>27 4 6 4 2.</_></rects></_>
<_><rects><_>17 1 3 12 -1.</_><_>18 1 1 12 3.</_></rects></_>
<_><rects><_>33 1 3 1 -1.</_><_>34 1 1 1 3.</_></rects></_>
<_><rects><_>24 7 12 6 -1.</_><_>28 7 4 6 3.</_></rects></_>
<_><rects><_>25 4 2 2 -1.</_><_>25 5 2 1 2.</_></rects></_>
<_><rects><_>5 0 3 4 -1.</_><_>6 0 1 4 3.</_></rects></_>
<_><rects><_>35 6 2 3 -1.</_><_>35 7 2 1 3.</_></rects></_>
<_><rects><_>20 8 16 3 -1.</_><_>20 9 16 1 3.</_></rects></_>
<_><rects><_>10 10 14 2 -1.</_><_>10 11 14 1 2.</_></rects></_>
<_><rects><_>0 8 4 2 -1.</_><_>2 8 2 2 2.</_></rects></_>
<_><rects><_>1 4 2 1 -1.</_><_>2 4 1 1 2.</_></rects></_>
<_><rects><_>10 8 3 1 -1.</_><_>11 8 1 1 3.</_></rects></_>
<_><rects><_>8 7 10 4 -1.</_><_>13 7 5 4 2.</_></rects></_>
<_><rects><_>1 7 7 3 -1.</_><_>1 8 7 1 3.</_></rects></_>
<_><rects><_>27 5 2 9 -1.</_><_>28 5 1 9 2.</_></rects></_>
<_><rects><_>21 2 2 9 -1.</_><_>22 2 1 9 2.</_></rects></_>
<_><rects><_>32 10 1 3 -1.</_><_>32 11 1 1 3.</_></rects></_>
<_><rects><_>30 4 3 9 -1.</_><_>31 4 1 9 3.</_></rects></_>
<_><rects><_>28 13 3 1 -1.</_><_>29 13 1 1 3.</_></rects></_>
<_><rects><_>15 0 6 14 -1.</_><_>17 0 2 14 3.</_></rects></_>
<_><rects><_>4 0 14 11 -1.</_><_>11 0 7 11 2.</_></rects></_>
<_><rects><_>0 2 20 12 -1.</_><_>0 6 20 4 3.</_></rects></_>
<_><rects><_>33 2 1 2 -1.</_><_>33 3 1 1 2.</_></rects></_>
<_><rects><_>15 2 2 2 -1.</_><_>15 3 2 1 2.</_></rects></_>
<_><rects><_>30 4 8 1 -1.</_><_>34 4 4 1 2.</_></rects></_>
<_><rects><_>24 8 1 3 -1.</_><_>24 9 1 1 3.</_></rects></_>
<_><rects><_>0 1 6 13 -1.</_><_>3 1 3 13 2.</_></rects></_>
<_><rects><_>28 4 6 9 -1.</_><_>30 4 2 9 3.</_></rects></_>
<_><rects><_>5 9 2 1 -1.</_><_>6 9 1 1 2.</_></rects></_>
<_><rects><_>3 5 1 4 -1.</_><_>3 7 1 2 2.</_></rects></_>
<_><rects><_>29 12 3 1 -1.</_><_>30 12 1 1 3.</_></rects></_>
<_><rects><_>1 13 6 1 -1.</_><_>4 13 3 1 2.</_></rects></_>
<_><rects><_>33 3 3 6 -1.</_><_>34 3 1 6 3.</_></rects></_>
<_><rects><_>34 3 2 5 -1.</_><_>35 3 1 5 2.</_></rects></_>
<_><rects><_>14 1 3 3 -1.</_><_>15 1 1 3 3.</_></rects></_>
<_><rects><_>19 10 12 2 -1.</_><_>23 10 4 2 3.</_></rects></_>
<_><rects><_>0 6 38 4 -1.</_><_>19 6 19 4 2.</_></rects></_>
<_><rects><_>25 0 13 2 -1.</_><_>25 1 13 1 2.</_></rects></_>
<_><rects><_>32 5 3 1 -1.</_><_>33 5 1 1 3.</_></rects></_>
<_><rects><_>0 6 38 1 -1.</_><_>19 6 19 1 2.</_></rects></_>
<_><rects><_>34 7 1 2 -1.</_><_>34 8 1 1 2.</_></rects></_>
<_><rects><_>0 5 38 3 -1.</_><_>0 6 38 1 3.</_></rects></_>
<_><rects><_>11 5 3 3 -1.</_><_>12 5 1 3 3.</_></rects></_>
<_><rects><_>12 5 3 6 -1.</_><_>13 5 1 6 3.</_></rects></_>
<_><rects><_>15 6 2 2 -1.</_><_>16 6 1 2 2.</_></rects></_>
<_><rects><_>0 9 3 3 -1.</_><_>0 10 3 1 3.</_></rects></_>
<_><rects><_>36 5 1 6 -1.</_><_>36 7 1 2 3.</_></rects></_>
<_><rects><_>34 7 1 2 -1.</_><_>34 8 1 1 2.</_></rects></_>
<_><rects><_>26 9 3 2 -1.</_><_>26 10 3 1 2.</_></rects></_>
<_><rects><_>26 9 1 2 -1.</_><_>26 10 1 1 2.</_></rects></_>
<_><rects><_>12 4 1 2 -1.</_><_>12 5 1 1 2.</_></rects></_>
<_><rects><_>15 1 3 11 -1.</_><_>16 1 1 11 3.</_></rects></_>
<_><rects><_>13 0 3 9 -1.</_><_>14 0 1 9 3.</_></rects></_>
<_><rects><_>0 2 6 11 -1.</_><_>3 2 3 11 2.</_></rects></_>
<_><rects><_>2 1 2 4 -1.</_><_>3 1 1 4 2.</_></rects></_>
<_><rects><_>13 5 3 8 -1.</_><_>14 5 1 8 3.</_></rects></_>
<_><rects><_>33 13 3 1 -1.</_><_>34 13 1 1 3.</_></rects></_>
<_><rects><_>8 1 15 4 -1.</_><_>13 1 5 4 3.</_></rects></_>
<_><rects><_>34 6 4 6 -1.</_><_>36 6 2 6 2.</_></rects></_>
<_><rects><_>15 11 14 2 -1.</_><_>15 12 14 1 2.</_></rects></_>
<_><rects><_>23 4 3 3 -1.</_><_>24 5 1 1 9.</_></rects></_>
<_><rects><_>21 2 2 1 -1.</_><_>22 2 1 1 2.</_></rects></_>
<_><rects><_>22 5 3 1 -1.</_><_>23 5 1 1 3.</_></rects></_>
<_><rects><_>1 0 36 2 -1.</_><_>1 1 36 1 2.</_></rects></_>
<_><rects><_>15 2 1 2 -1.</_><_>15 3 1 1 2.</_></rects></_>
<_><rects><_>4 9 3 3 -1.</_><_>5 9 1 3 3.</_></rects></_>
<_><rects><_>20 2 1 3 -1.</_><_>20 3 1 1 3.</_></rects></_>
<_><rects><_>5 8 27 6 -1.</_><_>5 11 27 3 2.</_></rects></_>
<_><rects><_>5 10 10 2 -1.</_><_>5 11 10 1 2.</_></rects></_>
<_><rects><_>13 5 3 5 -1.</_><_>14 5 1 5 3.</_></rects></_>
<_><rects><_>14 5 3 5 -1.</_><_>15 5 1 5 3.</_></rects></_>
<_><rects><_>4 6 32 2 -1.</_><_>4 7 32 1 2.</_></rects></_>
<_><rects><_>15 7 2 2 -1.</_><_>16 7 1 2 2.</_></rects></_>
<_><rects><_>32 2 6 10 -1.</_><_>34 2 2 10 3.</_></rects></_>
<_><rects><_>33 5 2 2 -1.</_><_>34 5 1 2 2.</_></rects></_>
<_><rects><_>15 3 3 1 -1.</_><_>16 3 1 1 3.</_></rects></_>
<_><rects><_>0 0 34 1 -1.</_><_>17 0 17 1 2.</_></rects></_>
<_><rects><_>2 4 4 3 -1.</_><_>4 4 2 3 2.</_></rects></_>
<_><rects><_>4 4 3 3 -1.</_><_>5 5 1 1 9.</_></rects></_>
<_><rects><_>33 13 3 1 -1.</_><_>34 13 1 1 3.</_></rects></_>
<_><rects><_>13 7 1 3 -1.</_><_>13 8 1 1 3.</_></rects></_>
<_><rects><_>14 8 24 3 -1.</_><_>22 8 8 3 3.</_></rects></_>
<_><rects><_>1 3 3 5 -1.</_><_>2 3 1 5 3.</_></rects></_>
<_><rects><_>0 9 3 3 -1.</_><_>0 10 3 1 3.</_></rects></_>
<_><rects><_>19 9 6 3 -1.</_><_>19 10 6 1 3.</_></rects></_>
<_><rects><_>24 3 14 6 -1.</_><_>31 3 7 6 2.</_></rects></_>
<_><rects><_>6 11 15 1 -1.</_><_>11 11 5 1 3.</_></rects></_>
<_><rects><_>1 3 2 4 -1.</_><_>2 3 1 4 2.</_></rects></_>
<_><rects><_>0 0 6 12 -1.</_><_>2 0 2 12 3.</_></rects></_>
<_><rects><_>0 4 16 3 -1.</_><_>8 4 8 3 2.</_></rects></_>
<_><rects><_>30 4 8 1 -1.</_><_>34 4 4 1 2.</_></rects></_>
<_><rects><_>8 5 9 1 -1.</_><_>11 5 3 1 3.</_></rects></_>
<_><rects><_>24 4 2 5 -1.</_><_>25 4 1 5 2.</_></rects></_>
<_><rects><_>28 0 6 12 -1.</_><_>30 0 2 12 3.</_></rects></_>
<_><rects><_>19 5 3 2 -1.</_><_>20 5 1 2 3.</_></rects></_>
<_><rects><_>30 1 3 1 -1.</_><_>31 1 1 1 3.</_></rects></_>
<_><rects><_>24 4 2 5 -1.</_><_>25 4 1 5 2.</_></rects></_>
<_><rects><_>31 4 2 1 -1.</_><_>32 4 1 1 2.</_></rects></_>
<_><rects><_>20 3 2 4 -1.</_><_>21 3 1 4 2.</_></rects></_>
<_><rects><_>11 4 1 6 -1.</_><_>11 7 1 3 2.</_></rects></_>
<_><rects><_>21 2 2 1 -1.</_><_>22 2 1 1 2.</_></rects></_>
<_><rects><_>4 0 3 1 -1.</_><_>5 0 1 1 3.</_></rects></_>
<_><rects><_>4 4 3 3 -1.</_><_>5 5 1 1 9.</_></rects></_>
<_><rects><_>4 4 1 3 -1.</_><_>4 5 1 1 3.</_></rects></_>
<_><rects><_>3 4 4 4 -1.</_><_>5 4 2 4 2.</_></rects></_>
<_><rects><_>28 7 1 3 -1.</_><_>28 8 1 1 3.</_></rects></_>
<_><rects><_>27 3 6 7 -1.</_><_>30 3 3 7 2.</_></rects></_>
<_><rects><_>34 5 1 6 -1.</_><_>34 7 1 2 3.</_></rects></_>
<_><rects><_>5 11 2 1 -1.</_><_>6 11 1 1 2.</_></rects></_>
<_><rects><_>32 1 4 2 -1.</_><_>32 2 4 1 2.</_></rects></_>
<_><rects><_>0 2 1 4 -1.</_><_>0 4 1 2 2.</_></rects></_>
<_><rects><_>28 2 3 6 -1.</_><_>29 2 1 6 3.</_></rects></_>
<_><rects><_>27 6 3 1 -1.</_><_>28 6 1 1 3.</_></rects></_>
<_><rects><_>32 12 6 1 -1.</_><_>35 12 3 1 2.</_></rects></_>
<_><rects><_>12 6 1 3 -1.</_><_>12 7 1 1 3.</_></rects></_>
<_><rects><_>2 1 5 3 -1.</_><_>2 2 5 1 3.</_></rects></_>
<_><rects><_>26 0 6 10 -1.</_><_>28 0 2 10 3.</_></rects></_>
<_><rects><_>25 5 3 9 -1.</_><_>26 5 1 9 3.</_></rects></_>
<_><rects><_>8 5 24 9 -1.</_><_>16 8 8 3 9.</_></rects></_>
<_><rects><_>25 0 3 3 -1.</_><_>26 0 1 3 3.</_></rects></_>
<_><rects><_>1 6 6 4 -1.</_><_>4 6 3 4 2.</_></rects></_>
<_><rects><_>13 3 1 2 -1.</_><_>13 4 1 1 2.</_></rects></_>
<_><rects><_>13 11 2 1 -1.</_><_>14 11 1 1 2.</_></rects></_>
</features></cascade></opencv_storage>
