<?xml version="1.0"?>
<opencv_storage>
 <cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>18</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>120</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
  </featureParams>
  <stageNum>12</stageNum>
  <stages>
   <_>
    <maxWeakCount>4</maxWeakCount>
    <stageThreshold>-1.11452648e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 0 -2.94407830e-03</internalNodes>
      <leafValues>5.83337679e-01 -4.79882124e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1 -2.14146972e-02</internalNodes>
      <leafValues>8.18768956e-01 -2.79867508e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 2 -2.51748711e-02</internalNodes>
      <leafValues>8.34722008e-01 -1.68821535e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 3 2.10685730e-01</internalNodes>
      <leafValues>-1.85855314e-01 7.90188073e-01</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>8</maxWeakCount>
    <stageThreshold>-1.37121499e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 4 -1.67940743e-03</internalNodes>
      <leafValues>5.79990294e-01 -4.55687858e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 5 -2.01098472e-02</internalNodes>
      <leafValues>8.14440709e-01 -3.08299423e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 6 1.00202560e-02</internalNodes>
      <leafValues>-3.31910093e-01 5.63085680e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 7 -2.53265589e-01</internalNodes>
      <leafValues>8.19649222e-01 -1.98331092e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 8 1.46244675e-01</internalNodes>
      <leafValues>-1.95354268e-01 8.31648883e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 9 -2.42649317e-02</internalNodes>
      <leafValues>7.46920213e-01 -1.65853746e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 10 5.69484383e-03</internalNodes>
      <leafValues>-2.61374715e-01 4.23256892e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 11 -1.27020553e-02</internalNodes>
      <leafValues>5.45696209e-01 -1.75382463e-01</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-1.21913492e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 12 1.11761689e-02</internalNodes>
      <leafValues>-3.26303878e-01 6.46004204e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 13 -5.95667213e-03</internalNodes>
      <leafValues>7.10475854e-01 -2.37036920e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 14 1.43627852e-01</internalNodes>
      <leafValues>-2.18565000e-01 7.42576873e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 15 5.37708774e-03</internalNodes>
      <leafValues>-2.46080630e-01 6.53139237e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 16 3.27030942e-03</internalNodes>
      <leafValues>-4.43769326e-01 3.42004906e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 17 -2.11419910e-01</internalNodes>
      <leafValues>7.65345638e-01 -1.64799331e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 18 4.91286814e-03</internalNodes>
      <leafValues>-4.13311235e-01 3.42282814e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 19 -6.46378100e-02</internalNodes>
      <leafValues>-6.31820705e-01 1.59675824e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 20 8.20502639e-02</internalNodes>
      <leafValues>1.52304457e-01 -6.94387086e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 21 2.27306187e-02</internalNodes>
      <leafValues>-1.69349261e-01 5.99636621e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 22 3.50078881e-01</internalNodes>
      <leafValues>-1.92461389e-01 5.96845599e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 23 1.18584186e-02</internalNodes>
      <leafValues>-1.64691316e-01 5.83810990e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 24 -1.53095573e-02</internalNodes>
      <leafValues>-6.90594985e-01 1.33620606e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 25 3.63530964e-03</internalNodes>
      <leafValues>-3.12150780e-01 2.75284475e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 26 1.56995058e-02</internalNodes>
      <leafValues>-1.36292018e-01 6.06778281e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 27 7.84905255e-02</internalNodes>
      <leafValues>-1.25963297e-01 6.12287842e-01</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>28</maxWeakCount>
    <stageThreshold>-1.38507305e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 28 2.77456641e-03</internalNodes>
      <leafValues>-5.63989584e-01 3.22169814e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 29 -8.25867057e-03</internalNodes>
      <leafValues>3.99422305e-01 -3.81421090e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 30 -2.97843218e-02</internalNodes>
      <leafValues>3.35668506e-01 -4.09393853e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 31 -5.37320226e-02</internalNodes>
      <leafValues>-5.90459085e-01 1.70046396e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 32 4.18170810e-01</internalNodes>
      <leafValues>-1.69151234e-01 6.64926507e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 33 2.66373158e-02</internalNodes>
      <leafValues>-2.62111515e-01 4.97425093e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 34 1.99288130e-02</internalNodes>
      <leafValues>1.38199604e-01 -7.63328475e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 35 -2.62798667e-02</internalNodes>
      <leafValues>6.16232691e-01 -1.69031379e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 36 -6.88066334e-03</internalNodes>
      <leafValues>-6.24187404e-01 1.52173706e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 37 -4.01725993e-03</internalNodes>
      <leafValues>5.40225739e-01 -1.66851776e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 38 3.05510283e-01</internalNodes>
      <leafValues>-1.64105418e-01 5.00421498e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 39 -2.46689647e-01</internalNodes>
      <leafValues>7.05367657e-01 -1.13481979e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 40 3.69692594e-03</internalNodes>
      <leafValues>-2.34391936e-01 3.25245140e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 41 1.34368986e-02</internalNodes>
      <leafValues>-2.02562837e-01 3.76786013e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 42 -3.96359563e-02</internalNodes>
      <leafValues>5.90653943e-01 -1.46724349e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 43 5.44274747e-02</internalNodes>
      <leafValues>1.37660387e-01 -5.34972713e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 44 -1.02913514e-01</internalNodes>
      <leafValues>4.73183777e-01 -1.74784433e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 45 -1.98215246e-02</internalNodes>
      <leafValues>5.47181172e-01 -1.75873484e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 46 -2.06615180e-02</internalNodes>
      <leafValues>7.02439613e-01 -8.27872195e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 47 -4.05753195e-01</internalNodes>
      <leafValues>5.56259967e-01 -9.44412924e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 48 1.51545912e-01</internalNodes>
      <leafValues>-1.59601553e-01 4.92838365e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 49 2.31092423e-02</internalNodes>
      <leafValues>-1.07822702e-01 6.10397041e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 50 -6.03073835e-03</internalNodes>
      <leafValues>3.23493924e-01 -1.83281458e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 51 2.74005234e-02</internalNodes>
      <leafValues>-9.32629741e-02 6.21772038e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 52 5.11243939e-03</internalNodes>
      <leafValues>1.22605800e-01 -5.35831218e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 53 -6.96699917e-02</internalNodes>
      <leafValues>-6.99791216e-01 7.21853962e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 54 1.60824537e-01</internalNodes>
      <leafValues>6.42795146e-02 -7.19800494e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 55 -3.77617404e-03</internalNodes>
      <leafValues>4.68084305e-01 -1.14821043e-01</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>42</maxWeakCount>
    <stageThreshold>-1.44283135e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 56 4.80324030e-02</internalNodes>
      <leafValues>-3.20778190e-01 4.32341134e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 57 1.40585452e-02</internalNodes>
      <leafValues>-2.06957924e-01 5.24013028e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 58 -1.87510066e-03</internalNodes>
      <leafValues>3.25051442e-01 -3.40961702e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 59 -8.92781317e-02</internalNodes>
      <leafValues>6.59322302e-01 -1.48536252e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 60 1.09684289e-01</internalNodes>
      <leafValues>-2.15927647e-01 4.99337090e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 61 1.01150870e-02</internalNodes>
      <leafValues>-1.87901063e-01 4.77137510e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 62 7.43673295e-02</internalNodes>
      <leafValues>-1.61771698e-01 4.64582021e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 63 6.38352633e-02</internalNodes>
      <leafValues>1.20311062e-01 -6.80637831e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 64 -4.11535650e-02</internalNodes>
      <leafValues>-6.19206674e-01 1.17920155e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 65 4.64649126e-03</internalNodes>
      <leafValues>-1.24598264e-01 6.61336380e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 66 -6.79690018e-03</internalNodes>
      <leafValues>-5.23826650e-01 1.32644025e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 67 -4.57191020e-02</internalNodes>
      <leafValues>4.16098011e-01 -1.71388968e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 68 5.54281771e-02</internalNodes>
      <leafValues>9.37552089e-02 -7.51559566e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 69 2.17807889e-02</internalNodes>
      <leafValues>-1.21570227e-01 5.46058899e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 70 3.72651219e-03</internalNodes>
      <leafValues>-2.44166429e-01 2.28331256e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 71 -2.51593143e-02</internalNodes>
      <leafValues>-7.90066806e-01 8.55688193e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 72 1.31104290e-02</internalNodes>
      <leafValues>7.55084614e-02 -6.01061308e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 73 -3.04184482e-03</internalNodes>
      <leafValues>2.80954236e-01 -1.87480324e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 74 2.71175563e-01</internalNodes>
      <leafValues>-1.65797880e-01 4.10834783e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 75 -4.10566628e-02</internalNodes>
      <leafValues>5.36530995e-01 -1.01613589e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 76 1.44010484e-02</internalNodes>
      <leafValues>1.14428611e-01 -4.68129086e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 77 -5.79879805e-03</internalNodes>
      <leafValues>6.88804244e-01 -7.68543446e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 78 3.58896703e-03</internalNodes>
      <leafValues>-1.09035728e-01 4.25236006e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 79 -2.36593708e-02</internalNodes>
      <leafValues>4.43291870e-01 -1.04427061e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 80 -1.43560708e-01</internalNodes>
      <leafValues>3.43377091e-01 -1.60592273e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 81 8.20353031e-02</internalNodes>
      <leafValues>-1.20068263e-01 4.52305907e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 82 5.27728349e-04</internalNodes>
      <leafValues>-2.34401251e-01 1.94200471e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 83 3.88590246e-03</internalNodes>
      <leafValues>1.08810771e-01 -4.43906989e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 84 9.04566050e-03</internalNodes>
      <leafValues>-1.33271930e-01 4.66425718e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 85 -1.81760862e-02</internalNodes>
      <leafValues>4.36181492e-01 -1.12985264e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 86 4.17978019e-02</internalNodes>
      <leafValues>9.95477222e-02 -5.12573527e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 87 -6.50559366e-03</internalNodes>
      <leafValues>-4.22149520e-01 1.05983447e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 88 -2.41812617e-02</internalNodes>
      <leafValues>2.39332740e-01 -1.90512670e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 89 -1.82561278e-02</internalNodes>
      <leafValues>-4.65272388e-01 8.61070787e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 90 -2.85455771e-03</internalNodes>
      <leafValues>3.36545506e-01 -1.27756213e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 91 -2.21752882e-01</internalNodes>
      <leafValues>4.67349878e-01 -9.81571392e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 92 -6.87501393e-03</internalNodes>
      <leafValues>6.80626499e-01 -5.21976670e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 93 4.84940708e-02</internalNodes>
      <leafValues>8.48179639e-02 -5.06961917e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 94 3.43791395e-03</internalNodes>
      <leafValues>-1.00264455e-01 4.04087184e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 95 6.05144799e-02</internalNodes>
      <leafValues>9.01557885e-02 -4.55108173e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 96 6.78026378e-02</internalNodes>
      <leafValues>5.06956098e-02 -7.02851062e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 97 -7.32228458e-02</internalNodes>
      <leafValues>-5.12415696e-01 6.82641994e-02</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>55</maxWeakCount>
    <stageThreshold>-1.56875509e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 98 -6.46688417e-03</internalNodes>
      <leafValues>5.38234905e-01 -2.36448200e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 99 -3.54787707e-03</internalNodes>
      <leafValues>3.62624731e-01 -2.82677854e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 100 -1.00285560e-02</internalNodes>
      <leafValues>-6.41395099e-01 1.48897387e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 101 2.95143425e-02</internalNodes>
      <leafValues>1.20386547e-01 -5.75245703e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 102 8.47111270e-03</internalNodes>
      <leafValues>-1.55919659e-01 5.29871398e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 103 2.34236240e-01</internalNodes>
      <leafValues>-1.60068682e-01 5.00506302e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 104 -1.53510273e-02</internalNodes>
      <leafValues>4.81581460e-01 -1.64311833e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 105 1.90697312e-02</internalNodes>
      <leafValues>-1.82930502e-01 4.39644274e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 106 3.19931924e-01</internalNodes>
      <leafValues>-1.48447282e-01 4.92879398e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 107 -8.39665830e-02</internalNodes>
      <leafValues>5.37151540e-01 -1.13891618e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 108 4.87808138e-03</internalNodes>
      <leafValues>-2.59178356e-01 2.41498079e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 109 -2.93022394e-02</internalNodes>
      <leafValues>-6.63371293e-01 8.39010430e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 110 -2.47913748e-02</internalNodes>
      <leafValues>-6.70627903e-01 6.54414177e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 111 -2.65280530e-03</internalNodes>
      <leafValues>4.17151602e-01 -1.33184842e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 112 1.05408967e-01</internalNodes>
      <leafValues>1.06799977e-01 -5.00633800e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 113 5.61901331e-02</internalNodes>
      <leafValues>-1.67136160e-01 2.68760459e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 114 -1.20236740e-01</internalNodes>
      <leafValues>4.67248390e-01 -1.06156699e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 115 -4.13060188e-04</internalNodes>
      <leafValues>1.50021068e-01 -3.40417375e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 116 1.37081370e-03</internalNodes>
      <leafValues>-2.66967601e-01 1.92918914e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 117 5.67394495e-03</internalNodes>
      <leafValues>-8.52685287e-02 5.57075956e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 118 -1.63886547e-02</internalNodes>
      <leafValues>2.89060138e-01 -1.83411207e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 119 1.01645738e-02</internalNodes>
      <leafValues>-1.09107990e-01 4.78087251e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 120 -2.61490345e-02</internalNodes>
      <leafValues>-6.96115710e-01 7.50486205e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 121 -3.42532694e-02</internalNodes>
      <leafValues>-5.79899318e-01 6.48780572e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 122 7.91265070e-02</internalNodes>
      <leafValues>7.53330890e-02 -5.58114882e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 123 1.38176680e-02</internalNodes>
      <leafValues>-1.17095946e-01 3.87857177e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 124 -2.29933262e-02</internalNodes>
      <leafValues>4.08407194e-01 -1.34560472e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 125 -1.97018027e-01</internalNodes>
      <leafValues>3.51317441e-01 -1.33027218e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 126 -9.79995430e-02</internalNodes>
      <leafValues>4.94326417e-01 -9.30643090e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 127 -6.00820407e-03</internalNodes>
      <leafValues>4.11966470e-01 -1.05320007e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 128 9.87628475e-03</internalNodes>
      <leafValues>-8.39324050e-02 5.59257364e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 129 3.96231860e-02</internalNodes>
      <leafValues>7.29511315e-02 -6.62746072e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 130 1.29476905e-01</internalNodes>
      <leafValues>-1.38649090e-01 2.71780689e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 131 1.77770928e-02</internalNodes>
      <leafValues>-1.12041443e-01 4.45985790e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 132 2.32334733e-02</internalNodes>
      <leafValues>-1.13137838e-01 3.50066669e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 133 1.56911016e-02</internalNodes>
      <leafValues>-9.48371087e-02 3.92038887e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 134 1.01594776e-02</internalNodes>
      <leafValues>-1.08056883e-01 3.43877157e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 135 7.78374076e-03</internalNodes>
      <leafValues>9.69809164e-02 -3.83731539e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 136 -1.24374926e-02</internalNodes>
      <leafValues>-4.92004936e-01 8.52781179e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 137 1.42866015e-01</internalNodes>
      <leafValues>3.62929179e-02 -8.30164785e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 138 1.51846558e-02</internalNodes>
      <leafValues>7.76902125e-02 -4.05537732e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 139 1.18164420e-02</internalNodes>
      <leafValues>4.33233879e-02 -7.02182003e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 140 -4.21199016e-03</internalNodes>
      <leafValues>4.53486494e-01 -9.08091373e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 141 -9.86047834e-03</internalNodes>
      <leafValues>-7.10594829e-01 5.40913149e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 142 1.91043168e-02</internalNodes>
      <leafValues>6.75257741e-02 -4.27149062e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 143 -1.09280720e-02</internalNodes>
      <leafValues>2.43480705e-01 -1.70718503e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 144 9.65756923e-03</internalNodes>
      <leafValues>-9.48727921e-02 4.07489734e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 145 -1.14586115e-01</internalNodes>
      <leafValues>-4.40593807e-01 7.50378422e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 146 3.70224118e-02</internalNodes>
      <leafValues>6.04189457e-02 -5.66724096e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 147 -3.75276804e-03</internalNodes>
      <leafValues>-3.63783860e-01 9.12939749e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 148 2.21750438e-02</internalNodes>
      <leafValues>-1.72989504e-01 1.74210186e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 149 4.13398147e-02</internalNodes>
      <leafValues>3.75016934e-02 -8.50508543e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 150 -4.37538326e-03</internalNodes>
      <leafValues>6.29499377e-01 -5.59584932e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 151 -7.00704381e-03</internalNodes>
      <leafValues>-3.83942872e-01 8.43813442e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 152 -1.03336602e-01</internalNodes>
      <leafValues>3.87717468e-01 -8.01239509e-02</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>74</maxWeakCount>
    <stageThreshold>-1.55489067e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 153 -2.87994146e-02</internalNodes>
      <leafValues>4.44941094e-01 -2.04665656e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 154 8.31292011e-04</internalNodes>
      <leafValues>-2.91150753e-01 3.20706938e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 155 -3.71644944e-02</internalNodes>
      <leafValues>6.05269117e-01 -1.31823389e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 156 -3.83164078e-01</internalNodes>
      <leafValues>6.21564024e-01 -1.07082352e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 157 3.43848825e-01</internalNodes>
      <leafValues>-1.77113172e-01 4.91400702e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 158 -4.70649078e-03</internalNodes>
      <leafValues>4.38264171e-01 -1.28832353e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 159 -2.89741531e-03</internalNodes>
      <leafValues>-5.41857600e-01 1.05823288e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 160 3.52135673e-03</internalNodes>
      <leafValues>1.01719521e-01 -5.63629467e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 161 4.17548418e-03</internalNodes>
      <leafValues>-2.53351146e-01 2.09953521e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 162 -9.28215533e-02</internalNodes>
      <leafValues>5.03988978e-01 -1.21652147e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 163 2.28620693e-03</internalNodes>
      <leafValues>-3.27429606e-01 1.96393637e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 164 1.57401174e-01</internalNodes>
      <leafValues>-1.41025726e-01 3.62719117e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 165 -3.61331925e-02</internalNodes>
      <leafValues>4.71443347e-01 -1.21911888e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 166 3.00807506e-03</internalNodes>
      <leafValues>1.04490741e-01 -4.49920358e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 167 3.86180729e-03</internalNodes>
      <leafValues>-2.17583293e-01 1.99831547e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 168 8.98580998e-04</internalNodes>
      <leafValues>-1.40943872e-01 2.84293786e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 169 -4.15162742e-02</internalNodes>
      <leafValues>3.14971788e-01 -1.18645654e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 170 3.02221775e-02</internalNodes>
      <leafValues>-6.28864261e-02 6.13123363e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 171 2.68552601e-02</internalNodes>
      <leafValues>-1.01596459e-01 3.71197924e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 172 1.65796220e-01</internalNodes>
      <leafValues>-8.60141174e-02 4.35761791e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 173 1.88109577e-02</internalNodes>
      <leafValues>-7.60888877e-02 5.06590236e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 174 -3.70561518e-03</internalNodes>
      <leafValues>-5.01518426e-01 7.65131509e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 175 5.45293838e-03</internalNodes>
      <leafValues>-1.75096913e-01 2.22850179e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 176 2.30957270e-02</internalNodes>
      <leafValues>7.25908531e-02 -6.06893459e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 177 2.40504742e-02</internalNodes>
      <leafValues>6.84324502e-02 -4.50469423e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 178 5.78806996e-02</internalNodes>
      <leafValues>7.21396862e-02 -5.00289607e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 179 2.89701298e-03</internalNodes>
      <leafValues>7.84686008e-02 -4.44954898e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 180 1.06487274e-02</internalNodes>
      <leafValues>8.25293098e-02 -4.13540027e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 181 -2.35253759e-03</internalNodes>
      <leafValues>4.45998003e-01 -8.07168833e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 182 1.06765151e-01</internalNodes>
      <leafValues>-1.23731506e-01 2.85955599e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 183 8.71989317e-03</internalNodes>
      <leafValues>-5.59998410e-02 6.34082694e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 184 -1.26157105e-02</internalNodes>
      <leafValues>-3.61668663e-01 1.04133202e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 185 1.32459104e-02</internalNodes>
      <leafValues>8.07788557e-02 -4.13246509e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 186 -1.20680854e-02</internalNodes>
      <leafValues>5.90707229e-01 -6.41588791e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 187 6.44907951e-02</internalNodes>
      <leafValues>6.62539181e-02 -5.70361579e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 188 8.37014429e-03</internalNodes>
      <leafValues>4.02220090e-02 -6.86939121e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 189 -5.27852774e-03</internalNodes>
      <leafValues>-3.03880764e-01 9.19836471e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 190 -4.43716347e-02</internalNodes>
      <leafValues>-3.83648773e-01 7.00452925e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 191 1.88753381e-03</internalNodes>
      <leafValues>-1.52912167e-01 2.05429422e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 192 1.18997738e-01</internalNodes>
      <leafValues>3.37783571e-02 -8.02548094e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 193 4.26241010e-03</internalNodes>
      <leafValues>7.48097799e-02 -3.29739784e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 194 -8.70036259e-02</internalNodes>
      <leafValues>-8.52511888e-01 2.83718199e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 195 1.82584580e-03</internalNodes>
      <leafValues>3.87981909e-02 -5.48453170e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 196 4.29250486e-03</internalNodes>
      <leafValues>-5.65917191e-02 4.85212399e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 197 2.53484026e-03</internalNodes>
      <leafValues>7.81194330e-02 -3.43511652e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 198 -4.64801490e-03</internalNodes>
      <leafValues>9.72073416e-02 -2.78198063e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 199 8.34225118e-02</internalNodes>
      <leafValues>6.93057251e-02 -3.93933395e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 200 -1.79146975e-01</internalNodes>
      <leafValues>-7.17579813e-01 3.50988376e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 201 -6.61287829e-03</internalNodes>
      <leafValues>-4.77076407e-01 5.03270796e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 202 -6.91648424e-02</internalNodes>
      <leafValues>7.51262983e-01 -3.70340951e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 203 1.55029893e-02</internalNodes>
      <leafValues>-9.27818980e-02 2.78257179e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 204 5.35640419e-02</internalNodes>
      <leafValues>4.23762872e-02 -6.67888334e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 205 2.09949017e-02</internalNodes>
      <leafValues>-9.60002383e-02 3.01710977e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 206 7.96427950e-03</internalNodes>
      <leafValues>-1.07757829e-01 2.60472516e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 207 -4.76020575e-03</internalNodes>
      <leafValues>2.20395016e-01 -1.31944886e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 208 -2.76719332e-02</internalNodes>
      <leafValues>-5.41166722e-01 5.28015471e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 209 7.44638965e-03</internalNodes>
      <leafValues>-9.67038171e-02 3.12869123e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 210 -1.14103593e-02</internalNodes>
      <leafValues>-5.74329779e-01 5.10966010e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 211 -1.17680579e-02</internalNodes>
      <leafValues>3.73763865e-01 -7.26980457e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 212 4.32834774e-03</internalNodes>
      <leafValues>-1.34286995e-01 2.05844423e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 213 -2.49595568e-03</internalNodes>
      <leafValues>-3.43701475e-01 8.11897757e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 214 9.77894664e-03</internalNodes>
      <leafValues>-9.54707710e-02 2.68379120e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 215 5.31389266e-02</internalNodes>
      <leafValues>-1.16966529e-01 2.44116242e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 216 7.92877749e-03</internalNodes>
      <leafValues>4.50636481e-02 -5.90824291e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 217 7.94118345e-02</internalNodes>
      <leafValues>6.05966277e-02 -3.75313796e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 218 1.30439311e-01</internalNodes>
      <leafValues>5.40589164e-02 -4.65143115e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 219 -3.63439322e-03</internalNodes>
      <leafValues>2.57455412e-01 -9.61785656e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 220 -3.57951522e-01</internalNodes>
      <leafValues>-7.56876290e-01 3.59754015e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 221 8.36673379e-02</internalNodes>
      <leafValues>3.91544198e-02 -5.46495338e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 222 5.84961474e-03</internalNodes>
      <leafValues>5.84877196e-02 -3.90130814e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 223 2.64029577e-03</internalNodes>
      <leafValues>-7.25254094e-02 3.39971370e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 224 -1.67639256e-02</internalNodes>
      <leafValues>-6.04556224e-01 4.10833031e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 225 9.64752734e-02</internalNodes>
      <leafValues>2.61981537e-02 -7.71275390e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 226 2.45426223e-03</internalNodes>
      <leafValues>4.41413680e-02 -4.41332723e-01</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>79</maxWeakCount>
    <stageThreshold>-1.53252513e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 227 -2.25760639e-02</internalNodes>
      <leafValues>4.82981356e-01 -2.19444662e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 228 -3.16111557e-03</internalNodes>
      <leafValues>4.49675150e-01 -1.82801503e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 229 -2.29419768e-03</internalNodes>
      <leafValues>2.18439509e-01 -3.34720141e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 230 1.52914226e-03</internalNodes>
      <leafValues>-2.93899042e-01 2.05667949e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 231 2.59410590e-03</internalNodes>
      <leafValues>1.05313749e-01 -5.26679618e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 232 -3.89037579e-02</internalNodes>
      <leafValues>4.68045603e-01 -1.25187426e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 233 2.04357266e-01</internalNodes>
      <leafValues>-1.99948809e-01 3.86927601e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 234 2.82101184e-02</internalNodes>
      <leafValues>1.03491963e-01 -5.95999933e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 235 5.08895144e-03</internalNodes>
      <leafValues>-1.52811823e-01 4.25300556e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 236 1.45366788e-02</internalNodes>
      <leafValues>-1.27760718e-01 3.88890942e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 237 3.19624066e-01</internalNodes>
      <leafValues>-1.24265937e-01 3.97328455e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 238 1.54309213e-01</internalNodes>
      <leafValues>-1.02485955e-01 5.01546329e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 239 6.00782037e-03</internalNodes>
      <leafValues>-2.85791251e-01 1.80707867e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 240 2.07281858e-03</internalNodes>
      <leafValues>-1.77739478e-01 2.65910642e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 241 -2.80661695e-03</internalNodes>
      <leafValues>-4.76418893e-01 9.41514118e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 242 -4.91843000e-03</internalNodes>
      <leafValues>4.76832750e-01 -1.02110437e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 243 -1.17355585e-02</internalNodes>
      <leafValues>-4.42464649e-01 9.27441440e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 244 3.08488429e-01</internalNodes>
      <leafValues>4.28894803e-02 -8.48010700e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 245 7.24085867e-02</internalNodes>
      <leafValues>7.30263022e-02 -4.32498429e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 246 1.06489956e-02</internalNodes>
      <leafValues>-9.44614927e-02 3.99013256e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 247 1.35400802e-01</internalNodes>
      <leafValues>-1.24754495e-01 2.91070402e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 248 -1.09620541e-01</internalNodes>
      <leafValues>4.61272900e-01 -8.59912897e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 249 -2.32089460e-02</internalNodes>
      <leafValues>4.68657341e-01 -8.33650988e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 250 6.84182346e-03</internalNodes>
      <leafValues>5.87886897e-02 -6.02598665e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 251 -5.20050526e-03</internalNodes>
      <leafValues>1.34423650e-01 -2.43493779e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 252 -5.71445376e-02</internalNodes>
      <leafValues>3.02370208e-01 -1.13046964e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 253 -5.33641875e-03</internalNodes>
      <leafValues>2.58917940e-01 -1.16867193e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 254 -1.43886209e-01</internalNodes>
      <leafValues>-7.73705970e-01 4.03452012e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 255 5.65131009e-02</internalNodes>
      <leafValues>4.92605917e-02 -5.34716903e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 256 1.29584298e-02</internalNodes>
      <leafValues>-1.25469103e-01 2.66946740e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 257 1.48231089e-02</internalNodes>
      <leafValues>-8.67567341e-02 3.76880262e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 258 -2.04259455e-02</internalNodes>
      <leafValues>2.22089403e-01 -1.30517525e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 259 9.03927982e-02</internalNodes>
      <leafValues>-1.09799031e-01 2.85402243e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 260 2.52957344e-02</internalNodes>
      <leafValues>-9.72750300e-02 3.70644247e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 261 -8.68877769e-02</internalNodes>
      <leafValues>-4.37248652e-01 8.29676630e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 262 -8.51146132e-03</internalNodes>
      <leafValues>6.90772175e-01 -4.39948495e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 263 -4.04477417e-02</internalNodes>
      <leafValues>5.24046796e-01 -5.11036695e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 264 5.08852005e-02</internalNodes>
      <leafValues>5.56635405e-02 -5.72770253e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 265 8.86035711e-02</internalNodes>
      <leafValues>3.09311514e-02 -7.87823170e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 266 5.60331047e-02</internalNodes>
      <leafValues>2.84602709e-02 -8.02931572e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 267 1.22372806e-03</internalNodes>
      <leafValues>-2.55216847e-01 1.13628713e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 268 4.21579033e-02</internalNodes>
      <leafValues>6.18194964e-02 -5.10128943e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 269 4.29076701e-03</internalNodes>
      <leafValues>-1.21989027e-01 2.34530122e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 270 1.93598568e-02</internalNodes>
      <leafValues>9.49753259e-02 -3.50441765e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 271 -1.77457929e-03</internalNodes>
      <leafValues>1.62233558e-01 -1.89618664e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 272 -8.58896971e-03</internalNodes>
      <leafValues>-4.79231407e-01 6.12429769e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 273 9.38835740e-02</internalNodes>
      <leafValues>-1.11642343e-01 2.45454405e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 274 -5.01605310e-03</internalNodes>
      <leafValues>3.97404185e-01 -6.76965824e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 275 1.46973506e-03</internalNodes>
      <leafValues>-1.10236330e-01 2.73308300e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 276 -3.33465606e-01</internalNodes>
      <leafValues>4.11536313e-01 -6.98907124e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 277 6.23641014e-02</internalNodes>
      <leafValues>-1.64597168e-01 2.03786772e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 278 4.35727686e-02</internalNodes>
      <leafValues>6.64343815e-02 -4.48967493e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 279 -2.83261836e-02</internalNodes>
      <leafValues>-4.07883442e-01 6.01517804e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 280 9.24023613e-03</internalNodes>
      <leafValues>3.40114359e-02 -6.95315358e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 281 -3.86670679e-02</internalNodes>
      <leafValues>3.61614680e-01 -7.32357396e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 282 6.34548068e-03</internalNodes>
      <leafValues>-7.10109984e-02 3.60120901e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 283 8.30709934e-03</internalNodes>
      <leafValues>4.66097711e-02 -5.97178171e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 284 1.44192129e-02</internalNodes>
      <leafValues>7.41740885e-02 -3.30236441e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 285 -7.14072064e-02</internalNodes>
      <leafValues>-9.10909387e-01 2.33944527e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 286 2.37953007e-01</internalNodes>
      <leafValues>2.20696593e-02 -8.00006636e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 287 3.67991254e-03</internalNodes>
      <leafValues>3.82256780e-02 -4.97941400e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 288 8.13686699e-02</internalNodes>
      <leafValues>3.84048137e-02 -5.49765161e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 289 2.67847627e-03</internalNodes>
      <leafValues>-1.46798768e-01 1.48631324e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 290 6.24364987e-03</internalNodes>
      <leafValues>3.79041475e-02 -6.07733102e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 291 2.64765695e-03</internalNodes>
      <leafValues>-8.73625940e-02 2.80322436e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 292 1.04716420e-02</internalNodes>
      <leafValues>5.04138649e-02 -4.54376982e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 293 1.11475512e-02</internalNodes>
      <leafValues>2.75386275e-02 -7.22491464e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 294 -2.92098895e-03</internalNodes>
      <leafValues>3.73532824e-01 -6.22699496e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 295 -1.58696175e-02</internalNodes>
      <leafValues>-6.44286860e-01 3.46890706e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 296 -5.45481145e-02</internalNodes>
      <leafValues>3.07740405e-01 -8.52332644e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 297 -3.54130298e-01</internalNodes>
      <leafValues>-6.75756376e-01 3.36759890e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 298 -3.16987112e-02</internalNodes>
      <leafValues>3.32126485e-01 -6.49426248e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 299 2.58079618e-02</internalNodes>
      <leafValues>-1.53608768e-01 1.97147501e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 300 4.40341420e-03</internalNodes>
      <leafValues>5.25121354e-02 -3.90906045e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 301 -4.36412543e-03</internalNodes>
      <leafValues>3.32781813e-01 -6.70801145e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 302 -3.17357108e-03</internalNodes>
      <leafValues>1.64947758e-01 -1.51505064e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 303 -9.83098522e-04</internalNodes>
      <leafValues>-3.13643356e-01 7.16610204e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 304 1.53341502e-01</internalNodes>
      <leafValues>3.72319485e-02 -5.93651767e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 305 -9.27065313e-03</internalNodes>
      <leafValues>6.59695970e-01 -3.51997814e-02</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>110</maxWeakCount>
    <stageThreshold>-1.72595619e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 306 -6.35316968e-03</internalNodes>
      <leafValues>2.14739224e-01 -3.58647199e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 307 -2.54262447e-01</internalNodes>
      <leafValues>6.01957203e-01 -1.40115886e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 308 1.72230043e-03</internalNodes>
      <leafValues>-2.06571968e-01 3.15048390e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 309 3.16659659e-02</internalNodes>
      <leafValues>-2.24053337e-01 2.39115917e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 310 -1.96281970e-02</internalNodes>
      <leafValues>4.21843651e-01 -1.12373834e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 311 1.10362500e-01</internalNodes>
      <leafValues>-1.74208074e-01 3.86656034e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 312 2.98894346e-02</internalNodes>
      <leafValues>-1.24923963e-01 3.66076591e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 313 -1.54293776e-02</internalNodes>
      <leafValues>-3.98854359e-01 1.10647512e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 314 1.04191601e-02</internalNodes>
      <leafValues>-2.58806889e-01 1.69124484e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 315 -9.23741609e-04</internalNodes>
      <leafValues>-4.32347973e-01 9.37478871e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 316 5.20167872e-03</internalNodes>
      <leafValues>-1.18465506e-01 3.64543527e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 317 -7.38203526e-03</internalNodes>
      <leafValues>-3.57065014e-01 1.10874823e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 318 1.01907998e-02</internalNodes>
      <leafValues>9.02886249e-02 -4.03293983e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 319 8.63608718e-03</internalNodes>
      <leafValues>-1.08456015e-01 3.53329666e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 320 4.91216220e-03</internalNodes>
      <leafValues>-1.00144518e-01 3.58514137e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 321 3.91234085e-03</internalNodes>
      <leafValues>6.87756283e-02 -5.35891741e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 322 -6.16716594e-03</internalNodes>
      <leafValues>-6.72103685e-01 5.64587998e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 323 9.04930532e-02</internalNodes>
      <leafValues>4.14253553e-02 -6.84428294e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 324 1.21792220e-03</internalNodes>
      <leafValues>-2.18544213e-01 1.64920134e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 325 1.36923417e-03</internalNodes>
      <leafValues>7.32070288e-02 -4.48215635e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 326 6.12068549e-03</internalNodes>
      <leafValues>-6.71136358e-02 5.40918669e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 327 -2.53459811e-03</internalNodes>
      <leafValues>2.94717453e-01 -1.17314881e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 328 -2.17441469e-02</internalNodes>
      <leafValues>-5.39281154e-01 6.45712571e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 329 -6.17180020e-04</internalNodes>
      <leafValues>2.93782409e-01 -1.13994850e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 330 -1.40665412e-01</internalNodes>
      <leafValues>-4.57983523e-01 7.11518103e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 331 5.62367886e-02</internalNodes>
      <leafValues>4.40926901e-02 -6.46013363e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 332 1.28805041e-02</internalNodes>
      <leafValues>6.11509800e-02 -4.72990530e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 333 6.80908561e-04</internalNodes>
      <leafValues>-1.77221275e-01 1.75108682e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 334 1.51455253e-02</internalNodes>
      <leafValues>6.64386800e-02 -4.56301798e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 335 -6.63049519e-03</internalNodes>
      <leafValues>-5.63157855e-01 4.59245698e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 336 -5.31762838e-03</internalNodes>
      <leafValues>1.19593660e-01 -2.31073775e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 337 -1.24142766e-02</internalNodes>
      <leafValues>-6.02134058e-01 4.81945771e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 338 1.81738436e-02</internalNodes>
      <leafValues>4.65454180e-02 -5.13042121e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 339 3.85420680e-01</internalNodes>
      <leafValues>-9.50457022e-02 3.41847133e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 340 -2.07578316e-02</internalNodes>
      <leafValues>3.11683547e-01 -1.35409836e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 341 1.11041367e-02</internalNodes>
      <leafValues>-1.19483161e-01 2.41699942e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 342 2.93859094e-03</internalNodes>
      <leafValues>-1.41328156e-01 1.98342789e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 343 -7.37424940e-03</internalNodes>
      <leafValues>3.35395042e-01 -9.49674038e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 344 8.52445513e-03</internalNodes>
      <leafValues>7.02495627e-02 -4.15804028e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 345 4.63607907e-03</internalNodes>
      <leafValues>-1.92324400e-01 1.52603630e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 346 -3.64354998e-02</internalNodes>
      <leafValues>-4.58770020e-01 5.80129042e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 347 2.86206603e-03</internalNodes>
      <leafValues>-1.14934472e-01 2.32788709e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 348 2.48756334e-02</internalNodes>
      <leafValues>-8.80104343e-02 3.41898847e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 349 2.16894411e-03</internalNodes>
      <leafValues>-7.04482930e-02 4.17964738e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 350 -6.80004135e-02</internalNodes>
      <leafValues>4.58360492e-01 -6.79902149e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 351 -2.80552715e-01</internalNodes>
      <leafValues>-6.64677269e-01 4.68871708e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 352 6.20666891e-02</internalNodes>
      <leafValues>3.11251377e-02 -7.24838778e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 353 4.05611694e-02</internalNodes>
      <leafValues>7.54078576e-02 -3.11000727e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 354 -9.36356187e-03</internalNodes>
      <leafValues>-4.06625772e-01 7.20924281e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 355 -3.23822349e-03</internalNodes>
      <leafValues>2.10309164e-01 -1.19744603e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 356 6.79060072e-03</internalNodes>
      <leafValues>-6.14986953e-02 4.33415267e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 357 -1.48695201e-01</internalNodes>
      <leafValues>2.89756796e-01 -8.40355011e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 358 -7.95739889e-03</internalNodes>
      <leafValues>1.54477500e-01 -1.65734046e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 359 -3.85494381e-02</internalNodes>
      <leafValues>5.41558195e-01 -4.02394471e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 360 -1.72465742e-01</internalNodes>
      <leafValues>-3.19528659e-01 7.91689359e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 361 8.04652274e-03</internalNodes>
      <leafValues>8.58270207e-02 -2.81107710e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 362 2.96191499e-03</internalNodes>
      <leafValues>7.55133647e-02 -2.97109824e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 363 8.05684924e-03</internalNodes>
      <leafValues>-1.17822568e-01 1.86027376e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 364 -6.46617860e-02</internalNodes>
      <leafValues>-4.44296384e-01 5.11774883e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 365 2.47774273e-02</internalNodes>
      <leafValues>7.29566897e-02 -2.95859077e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 366 8.96520019e-02</internalNodes>
      <leafValues>-9.91772386e-02 2.61312270e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 367 -1.52351618e-01</internalNodes>
      <leafValues>4.61618224e-01 -6.44289598e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 368 2.50255466e-02</internalNodes>
      <leafValues>-7.07807017e-02 3.54231273e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 369 2.39615738e-02</internalNodes>
      <leafValues>3.40904524e-02 -6.95634116e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 370 5.45193255e-02</internalNodes>
      <leafValues>7.04877164e-02 -3.12856410e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 371 7.33090937e-03</internalNodes>
      <leafValues>-1.51417540e-01 1.54013853e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 372 1.05867982e-02</internalNodes>
      <leafValues>-6.76378079e-02 3.69477445e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 373 7.33833015e-03</internalNodes>
      <leafValues>4.52075420e-02 -5.24694170e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 374 1.35490075e-02</internalNodes>
      <leafValues>3.59138451e-02 -5.49131819e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 375 8.63815844e-03</internalNodes>
      <leafValues>-5.20145122e-02 4.52556446e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 376 5.57289273e-02</internalNodes>
      <leafValues>2.94674297e-02 -8.04992411e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 377 -6.89584911e-02</internalNodes>
      <leafValues>-4.83021111e-01 3.75768803e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 378 2.13713199e-02</internalNodes>
      <leafValues>3.82402657e-02 -5.08710995e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 379 -1.13246739e-02</internalNodes>
      <leafValues>-4.65592986e-01 4.06428540e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 380 6.80677593e-03</internalNodes>
      <leafValues>-7.99299623e-02 2.76879853e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 381 1.79304369e-03</internalNodes>
      <leafValues>-9.97970722e-02 2.31680615e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 382 6.40684366e-03</internalNodes>
      <leafValues>4.39599497e-02 -5.29239175e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 383 3.87287512e-03</internalNodes>
      <leafValues>4.24741179e-02 -4.73071263e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 384 2.33040452e-02</internalNodes>
      <leafValues>-5.46666156e-02 4.24622978e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 385 -1.88293457e-02</internalNodes>
      <leafValues>9.48839252e-02 -2.62327018e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 386 2.20833868e-02</internalNodes>
      <leafValues>2.94167684e-02 -6.68660423e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 387 1.95507705e-03</internalNodes>
      <leafValues>-9.45090816e-02 2.35887060e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 388 -2.88268551e-04</internalNodes>
      <leafValues>-2.50036600e-01 8.45014417e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 389 -2.70455956e-01</internalNodes>
      <leafValues>3.92736155e-01 -5.33208073e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 390 5.28089479e-02</internalNodes>
      <leafValues>2.61220157e-02 -7.69724797e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 391 -3.89272273e-02</internalNodes>
      <leafValues>2.37700564e-01 -8.62271877e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 392 3.94684255e-01</internalNodes>
      <leafValues>-7.80524837e-02 2.86111306e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 393 1.10475644e-02</internalNodes>
      <leafValues>-1.20764049e-01 1.87833522e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 394 5.72656095e-02</internalNodes>
      <leafValues>4.63670264e-02 -4.46576999e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 395 4.22096252e-02</internalNodes>
      <leafValues>-1.26383226e-01 1.47865523e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 396 3.01340148e-02</internalNodes>
      <leafValues>-5.18528462e-02 4.04053271e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 397 2.23185681e-03</internalNodes>
      <leafValues>-5.50145076e-02 3.79013648e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 398 -1.87702537e-01</internalNodes>
      <leafValues>4.62020617e-01 -4.34623860e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 399 1.44056529e-02</internalNodes>
      <leafValues>-1.11226267e-01 1.79116105e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 400 -9.15900432e-03</internalNodes>
      <leafValues>-6.87003306e-01 2.87391577e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 401 -2.43300945e-02</internalNodes>
      <leafValues>7.18342328e-01 -3.11006898e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 402 -1.81856938e-02</internalNodes>
      <leafValues>-7.58217576e-01 2.87208545e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 403 8.01668689e-03</internalNodes>
      <leafValues>3.15966815e-02 -5.22969289e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 404 -9.25162062e-03</internalNodes>
      <leafValues>5.06067758e-01 -3.98359843e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 405 1.00702047e-03</internalNodes>
      <leafValues>-1.50392044e-01 1.21700090e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 406 -3.34322900e-02</internalNodes>
      <leafValues>2.56409317e-01 -7.39834136e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 407 8.51179957e-02</internalNodes>
      <leafValues>2.75695407e-02 -6.77381293e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 408 1.65392131e-01</internalNodes>
      <leafValues>3.47344121e-02 -4.87463782e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 409 1.28711984e-02</internalNodes>
      <leafValues>2.24316792e-02 -7.22628111e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 410 2.16122195e-02</internalNodes>
      <leafValues>2.25227779e-02 -6.47969309e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 411 3.04451585e-03</internalNodes>
      <leafValues>-1.53778036e-01 1.31199705e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 412 3.92324477e-03</internalNodes>
      <leafValues>-1.02210880e-01 1.98409732e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 413 2.11015671e-01</internalNodes>
      <leafValues>2.57699964e-02 -7.49927932e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 414 1.23285428e-02</internalNodes>
      <leafValues>3.53081769e-02 -4.75393019e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 415 1.28625333e-03</internalNodes>
      <leafValues>-1.04481319e-01 1.93473820e-01</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>120</maxWeakCount>
    <stageThreshold>-1.73536589e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 416 -4.33530100e-03</internalNodes>
      <leafValues>3.96701393e-01 -1.78008754e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 417 1.38351321e-03</internalNodes>
      <leafValues>-2.93520046e-01 2.05711551e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 418 -3.18193436e-01</internalNodes>
      <leafValues>4.86451674e-01 -1.06620727e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 419 4.96873260e-03</internalNodes>
      <leafValues>-3.08471765e-01 2.06352121e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 420 1.29718482e-02</internalNodes>
      <leafValues>1.12116743e-01 -3.71573269e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 421 2.85697728e-02</internalNodes>
      <leafValues>7.51155122e-02 -5.46947864e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 422 -4.37553599e-03</internalNodes>
      <leafValues>-5.93844796e-01 7.06488757e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 423 1.60726011e-02</internalNodes>
      <leafValues>-1.65280451e-01 2.77961480e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 424 -4.30635214e-02</internalNodes>
      <leafValues>-4.42879407e-01 8.81338347e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 425 5.16559184e-03</internalNodes>
      <leafValues>-1.43249042e-01 2.58067420e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 426 -2.16012448e-02</internalNodes>
      <leafValues>3.20686975e-01 -1.27316106e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 427 -1.63803101e-02</internalNodes>
      <leafValues>-3.37106297e-01 1.16300952e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 428 5.94281778e-03</internalNodes>
      <leafValues>-8.33917417e-02 4.80510011e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 429 8.59378278e-03</internalNodes>
      <leafValues>9.42438978e-02 -4.08315876e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 430 1.52609050e-02</internalNodes>
      <leafValues>-9.54636204e-02 4.02297800e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 431 4.04261798e-03</internalNodes>
      <leafValues>6.54507310e-02 -5.85630050e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 432 4.33216989e-02</internalNodes>
      <leafValues>7.36750317e-02 -3.80105642e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 433 6.37335703e-03</internalNodes>
      <leafValues>-7.04060542e-02 4.61122256e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 434 -4.09566239e-03</internalNodes>
      <leafValues>-5.85870570e-01 6.03226446e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 435 -1.25023842e-01</internalNodes>
      <leafValues>-3.38350540e-01 8.57487085e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 436 1.71783641e-02</internalNodes>
      <leafValues>5.13605021e-02 -5.13132385e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 437 3.87671888e-02</internalNodes>
      <leafValues>8.80448133e-02 -3.12031621e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 438 -5.87081164e-02</internalNodes>
      <leafValues>-5.18037853e-01 5.45280174e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 439 -3.98676097e-03</internalNodes>
      <leafValues>1.08642763e-01 -2.53396514e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 440 8.89630988e-03</internalNodes>
      <leafValues>4.89088143e-02 -5.66432840e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 441 6.35060295e-03</internalNodes>
      <leafValues>-1.26024145e-01 2.19920447e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 442 -2.50797682e-02</internalNodes>
      <leafValues>3.30110261e-01 -7.93310632e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 443 1.56969950e-03</internalNodes>
      <leafValues>-2.42206269e-01 1.47982095e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 444 -3.44207048e-01</internalNodes>
      <leafValues>-6.95902177e-01 3.92117653e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 445 2.07817852e-02</internalNodes>
      <leafValues>-8.42651658e-02 3.35046582e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 446 1.38144344e-02</internalNodes>
      <leafValues>-8.76405247e-02 3.42725916e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 447 4.49505031e-01</internalNodes>
      <leafValues>-1.06515938e-01 2.70328766e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 448 4.23738360e-03</internalNodes>
      <leafValues>-1.42867440e-01 2.07520141e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 449 -2.71446630e-03</internalNodes>
      <leafValues>-3.18540932e-01 9.08139258e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 450 3.89128923e-04</internalNodes>
      <leafValues>-1.91417148e-01 1.40015264e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 451 9.13044810e-03</internalNodes>
      <leafValues>4.34672905e-02 -6.81277529e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 452 4.53833938e-02</internalNodes>
      <leafValues>7.33221560e-02 -3.45383622e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 453 1.56968683e-02</internalNodes>
      <leafValues>4.86861684e-02 -4.33865767e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 454 -6.85328841e-02</internalNodes>
      <leafValues>-4.49253107e-01 4.82410085e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 455 -4.30487320e-02</internalNodes>
      <leafValues>3.42963089e-01 -7.35115572e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 456 4.21333313e-03</internalNodes>
      <leafValues>-1.81732256e-01 1.45350906e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 457 2.38447972e-02</internalNodes>
      <leafValues>4.60354558e-02 -5.59053126e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 458 1.09591782e-02</internalNodes>
      <leafValues>-6.76994845e-02 3.93481391e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 459 -1.28692687e-02</internalNodes>
      <leafValues>2.57921932e-01 -8.50803019e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 460 6.66209310e-03</internalNodes>
      <leafValues>8.00350855e-02 -2.82552553e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 461 -3.24603766e-02</internalNodes>
      <leafValues>2.10165406e-01 -1.11498349e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 462 1.85558498e-02</internalNodes>
      <leafValues>2.83608777e-02 -7.75649147e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 463 1.59654319e-02</internalNodes>
      <leafValues>6.02630389e-02 -3.29663856e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 464 3.61336023e-03</internalNodes>
      <leafValues>-1.28433477e-01 1.58451998e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 465 -1.90685019e-02</internalNodes>
      <leafValues>4.47903708e-01 -5.44426837e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 466 8.05941075e-02</internalNodes>
      <leafValues>-8.79308740e-02 2.48761925e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 467 -1.54811203e-01</internalNodes>
      <leafValues>3.74468546e-01 -7.98221821e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 468 1.16352141e-02</internalNodes>
      <leafValues>-5.68821478e-02 3.45898496e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 469 -3.11376899e-03</internalNodes>
      <leafValues>-4.20931863e-01 5.10439149e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 470 1.79855496e-01</internalNodes>
      <leafValues>3.12007011e-02 -6.10840496e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 471 3.02792862e-02</internalNodes>
      <leafValues>-1.29285414e-01 1.58657937e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 472 1.25528216e-01</internalNodes>
      <leafValues>5.04046375e-02 -4.57931486e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 473 1.99131668e-03</internalNodes>
      <leafValues>-7.18844315e-02 3.04265151e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 474 1.24695003e-02</internalNodes>
      <leafValues>-1.38430414e-01 1.95328124e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 475 -2.06375197e-02</internalNodes>
      <leafValues>-4.00757697e-01 5.34210018e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 476 -7.54105300e-03</internalNodes>
      <leafValues>-2.93825403e-01 6.35116344e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 477 -3.41223180e-02</internalNodes>
      <leafValues>1.93669837e-01 -1.00170939e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 478 -2.61128917e-02</internalNodes>
      <leafValues>1.73473374e-01 -1.22542788e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 479 4.35498357e-03</internalNodes>
      <leafValues>-7.84613856e-02 2.43889383e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 480 3.46451700e-02</internalNodes>
      <leafValues>-4.32210964e-02 4.39596934e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 481 3.94433737e-03</internalNodes>
      <leafValues>-1.08422931e-01 1.89408530e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 482 -5.77813387e-03</internalNodes>
      <leafValues>-5.94741073e-01 3.43534957e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 483 3.54376286e-02</internalNodes>
      <leafValues>-7.26334910e-02 2.75927433e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 484 -1.60020739e-01</internalNodes>
      <leafValues>-7.56528386e-01 3.08233997e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 485 7.03065246e-02</internalNodes>
      <leafValues>2.12351136e-02 -7.43412982e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 486 -2.07090266e-02</internalNodes>
      <leafValues>-8.33393341e-01 1.77445397e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 487 4.04139608e-03</internalNodes>
      <leafValues>4.20836849e-02 -3.91240707e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 488 -2.37564743e-03</internalNodes>
      <leafValues>2.63510062e-01 -7.28320036e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 489 -1.13015622e-02</internalNodes>
      <leafValues>3.46916704e-01 -5.18338174e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 490 -6.50230497e-02</internalNodes>
      <leafValues>-6.62016527e-01 3.29538542e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 491 -3.10339406e-03</internalNodes>
      <leafValues>-5.11399796e-01 3.08695251e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 492 -1.68845057e-02</internalNodes>
      <leafValues>3.20346518e-01 -6.02367729e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 493 -1.07798278e-02</internalNodes>
      <leafValues>8.44996930e-02 -2.73170337e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 494 8.41584802e-02</internalNodes>
      <leafValues>2.57704405e-02 -6.84595087e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 495 2.41523981e-03</internalNodes>
      <leafValues>-8.36443435e-02 2.24949707e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 496 -1.16542503e-02</internalNodes>
      <leafValues>-3.77263524e-01 4.91381888e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 497 -8.19883496e-03</internalNodes>
      <leafValues>-7.32753593e-01 2.26953668e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 498 2.29716152e-02</internalNodes>
      <leafValues>2.49320284e-02 -6.15895864e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 499 -1.64578483e-03</internalNodes>
      <leafValues>1.36056092e-01 -1.33509810e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 500 6.90762997e-02</internalNodes>
      <leafValues>2.56395322e-02 -6.69756496e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 501 6.30972162e-02</internalNodes>
      <leafValues>1.78891081e-02 -8.01723776e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 502 2.33125538e-02</internalNodes>
      <leafValues>-6.96892496e-02 2.52016183e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 503 7.77816400e-03</internalNodes>
      <leafValues>3.79499028e-02 -4.62581276e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 504 1.88983977e-02</internalNodes>
      <leafValues>-4.22908934e-02 4.16242524e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 505 7.72862136e-02</internalNodes>
      <leafValues>4.58903710e-02 -4.00762989e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 506 2.29449749e-01</internalNodes>
      <leafValues>-9.47946826e-02 2.06050011e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 507 -4.72407043e-03</internalNodes>
      <leafValues>2.46976073e-01 -7.91221894e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 508 -2.86077857e-02</internalNodes>
      <leafValues>-4.92117986e-01 3.47324292e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 509 -1.85033679e-02</internalNodes>
      <leafValues>1.98830773e-01 -8.74470828e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 510 5.39556891e-03</internalNodes>
      <leafValues>-1.24260286e-01 1.34930934e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 511 -7.34433979e-02</internalNodes>
      <leafValues>-5.62576112e-01 3.28167342e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 512 4.00825888e-02</internalNodes>
      <leafValues>2.98425715e-02 -5.18659116e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 513 -1.00850239e-02</internalNodes>
      <leafValues>-4.06249289e-01 3.88937697e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 514 9.60206240e-03</internalNodes>
      <leafValues>3.11298365e-02 -4.91509626e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 515 9.72688198e-04</internalNodes>
      <leafValues>-1.37550626e-01 1.26640486e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 516 6.72456622e-03</internalNodes>
      <leafValues>-7.50525449e-02 2.13012398e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 517 -2.19320357e-02</internalNodes>
      <leafValues>-3.04987828e-01 6.31443812e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 518 -8.26970115e-03</internalNodes>
      <leafValues>1.71937212e-01 -9.96517236e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 519 -1.34644657e-02</internalNodes>
      <leafValues>1.46752484e-01 -1.22734320e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 520 -2.14805529e-02</internalNodes>
      <leafValues>6.45678877e-01 -2.72358831e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 521 1.14985518e-02</internalNodes>
      <leafValues>3.61435536e-02 -5.43224228e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 522 8.05523247e-04</internalNodes>
      <leafValues>-1.10317627e-01 1.59869957e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 523 3.16076912e-03</internalNodes>
      <leafValues>-4.91900664e-02 3.71316356e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 524 7.73285329e-03</internalNodes>
      <leafValues>2.60701249e-02 -6.35406524e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 525 -1.36378944e-01</internalNodes>
      <leafValues>-4.84891698e-01 2.86223451e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 526 -1.33067518e-02</internalNodes>
      <leafValues>2.77676681e-01 -5.68697035e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 527 5.66567332e-02</internalNodes>
      <leafValues>-9.74281819e-02 1.83906041e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 528 7.56410882e-04</internalNodes>
      <leafValues>-1.09328348e-01 1.65711854e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 529 -4.78124060e-03</internalNodes>
      <leafValues>3.46576584e-01 -4.68285893e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 530 5.67960739e-02</internalNodes>
      <leafValues>3.40254440e-02 -4.75597385e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 531 -1.52684860e-02</internalNodes>
      <leafValues>-3.67341325e-01 4.04910592e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 532 5.66457212e-03</internalNodes>
      <leafValues>6.00016312e-02 -2.41045006e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 533 3.15626711e-02</internalNodes>
      <leafValues>-9.44627249e-02 1.85024112e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 534 -1.90067738e-02</internalNodes>
      <leafValues>3.80741565e-01 -5.16988162e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 535 -2.37065516e-02</internalNodes>
      <leafValues>-5.35131382e-01 3.26800451e-02</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>120</maxWeakCount>
    <stageThreshold>-1.77923802e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 536 -1.61102533e-01</internalNodes>
      <leafValues>4.58698400e-01 -1.23354649e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 537 3.15251052e-02</internalNodes>
      <leafValues>-1.12461626e-01 4.76582288e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 538 2.28879601e-03</internalNodes>
      <leafValues>-2.69971053e-01 1.74472340e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 539 1.68084800e-02</internalNodes>
      <leafValues>1.02863532e-01 -4.07986683e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 540 1.12989917e-03</internalNodes>
      <leafValues>1.13670395e-01 -3.81480907e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 541 -6.17293268e-03</internalNodes>
      <leafValues>-4.84565615e-01 9.32830310e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 542 -8.55511725e-02</internalNodes>
      <leafValues>-5.43320781e-01 5.71661393e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 543 1.58757716e-03</internalNodes>
      <leafValues>7.28839150e-02 -4.52904713e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 544 -1.31845057e-01</internalNodes>
      <leafValues>-3.68292787e-01 8.55704900e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 545 1.30163133e-01</internalNodes>
      <leafValues>1.02077033e-01 -3.83330696e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 546 1.32844597e-02</internalNodes>
      <leafValues>-2.31535878e-01 1.51968638e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 547 1.26657933e-02</internalNodes>
      <leafValues>8.22352906e-02 -3.86121793e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 548 -1.10340118e-03</internalNodes>
      <leafValues>1.22414765e-01 -2.53687125e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 549 8.18137079e-03</internalNodes>
      <leafValues>6.99045329e-02 -3.92516716e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 550 -1.63310543e-02</internalNodes>
      <leafValues>-3.95993375e-01 6.85643900e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 551 3.17534357e-02</internalNodes>
      <leafValues>-6.14710765e-02 5.03122886e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 552 1.74270719e-02</internalNodes>
      <leafValues>5.83787565e-02 -4.82305162e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 553 1.81415707e-01</internalNodes>
      <leafValues>-8.47890288e-02 3.29911843e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 554 -7.64374435e-03</internalNodes>
      <leafValues>2.83233717e-01 -1.11544921e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 555 1.18211173e-02</internalNodes>
      <leafValues>-6.41072546e-02 4.29027217e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 556 -2.43179128e-03</internalNodes>
      <leafValues>-4.41003992e-01 6.55713469e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 557 6.03637099e-03</internalNodes>
      <leafValues>-7.92109300e-02 3.23963403e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 558 1.40120611e-02</internalNodes>
      <leafValues>6.40636206e-02 -4.19652347e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 559 -1.24333240e-03</internalNodes>
      <leafValues>-3.22955499e-01 7.60007861e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 560 -2.94271410e-02</internalNodes>
      <leafValues>2.87221450e-01 -8.31626645e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 561 1.02303028e-02</internalNodes>
      <leafValues>7.36210891e-02 -3.35649921e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 562 -2.60110572e-03</internalNodes>
      <leafValues>2.18860669e-01 -1.04690866e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 563 -3.02533448e-01</internalNodes>
      <leafValues>-5.69833572e-01 4.11708336e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 564 8.30101967e-03</internalNodes>
      <leafValues>8.61660583e-02 -2.80798606e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 565 -9.16882157e-02</internalNodes>
      <leafValues>-4.76563064e-01 4.44140726e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 566 5.48452884e-03</internalNodes>
      <leafValues>-7.92496382e-02 2.83060490e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 567 1.20871663e-02</internalNodes>
      <leafValues>-8.44073058e-02 2.55042800e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 568 3.47941518e-02</internalNodes>
      <leafValues>-1.17485227e-01 2.05166486e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 569 -1.22318417e-01</internalNodes>
      <leafValues>2.86433859e-01 -8.68029279e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 570 1.62980333e-03</internalNodes>
      <leafValues>-2.68462396e-01 9.56262989e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 571 2.43395008e-02</internalNodes>
      <leafValues>3.89938275e-02 -5.60081253e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 572 6.34884089e-03</internalNodes>
      <leafValues>-8.84122691e-02 2.39787469e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 573 1.84385478e-03</internalNodes>
      <leafValues>-2.37281610e-01 1.00702827e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 574 4.80975807e-02</internalNodes>
      <leafValues>6.19895743e-02 -3.45841528e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 575 -2.88552642e-02</internalNodes>
      <leafValues>-6.86561332e-01 2.90562479e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 576 -2.80346394e-01</internalNodes>
      <leafValues>-5.75137707e-01 3.00502495e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 577 4.49372828e-03</internalNodes>
      <leafValues>-9.66770485e-02 2.13352839e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 578 6.70326501e-02</internalNodes>
      <leafValues>4.65908774e-02 -4.58776545e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 579 2.13236481e-01</internalNodes>
      <leafValues>3.34632284e-02 -5.66536564e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 580 -5.51177561e-03</internalNodes>
      <leafValues>-3.26983658e-01 5.84374742e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 581 9.70359147e-03</internalNodes>
      <leafValues>-7.20978856e-02 2.77431644e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 582 2.22649932e-01</internalNodes>
      <leafValues>2.46103637e-02 -8.05199498e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 583 8.42696428e-02</internalNodes>
      <leafValues>-1.19175445e-01 1.79637030e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 584 1.17806755e-02</internalNodes>
      <leafValues>-9.46131042e-02 2.81522254e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 585 1.84531808e-02</internalNodes>
      <leafValues>-1.07429067e-01 1.86797156e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 586 -3.40575427e-02</internalNodes>
      <leafValues>-4.55750540e-01 4.69042291e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 587 2.05711275e-02</internalNodes>
      <leafValues>4.26370695e-02 -4.09362716e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 588 6.83302432e-03</internalNodes>
      <leafValues>-6.39731641e-02 3.09194817e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 589 5.28712571e-03</internalNodes>
      <leafValues>-1.07433331e-01 1.76078223e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 590 -6.32261336e-02</internalNodes>
      <leafValues>2.99325074e-01 -7.68615658e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 591 2.72285715e-02</internalNodes>
      <leafValues>-1.24564122e-01 1.84610259e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 592 -1.66529939e-02</internalNodes>
      <leafValues>5.56522518e-01 -4.00929059e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 593 6.37244433e-03</internalNodes>
      <leafValues>-1.14845210e-01 1.81192667e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 594 9.80472937e-03</internalNodes>
      <leafValues>2.51102181e-02 -7.67341757e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 595 3.38011324e-01</internalNodes>
      <leafValues>-7.49623804e-02 2.70870405e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 596 -2.58936733e-03</internalNodes>
      <leafValues>2.26220058e-01 -8.69503732e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 597 -8.12480599e-03</internalNodes>
      <leafValues>-2.37002330e-01 8.19917654e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 598 4.87705022e-02</internalNodes>
      <leafValues>4.01512818e-02 -4.74868306e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 599 -7.05516338e-03</internalNodes>
      <leafValues>1.07500627e-01 -1.72611051e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 600 -6.13905489e-03</internalNodes>
      <leafValues>3.06248622e-01 -6.35577746e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 601 2.46768892e-02</internalNodes>
      <leafValues>6.32650721e-02 -3.05797662e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 602 1.38148665e-02</internalNodes>
      <leafValues>3.03709413e-02 -5.45624367e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 603 -2.66471803e-02</internalNodes>
      <leafValues>-6.28072349e-01 2.48030029e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 604 -7.15933740e-02</internalNodes>
      <leafValues>-6.83603799e-01 2.24120010e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 605 -3.59729398e-03</internalNodes>
      <leafValues>5.18841390e-01 -3.92077879e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 606 3.56275588e-03</internalNodes>
      <leafValues>-1.26264823e-01 1.58341553e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 607 -3.36879522e-01</internalNodes>
      <leafValues>-8.13293125e-01 1.99176014e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 608 4.19169106e-03</internalNodes>
      <leafValues>2.70615876e-02 -5.17832415e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 609 2.58801579e-02</internalNodes>
      <leafValues>-4.10157904e-02 4.66421670e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 610 6.39642030e-02</internalNodes>
      <leafValues>2.62769729e-02 -6.54147476e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 611 3.49517167e-02</internalNodes>
      <leafValues>-3.34416451e-02 5.14673514e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 612 -7.41429627e-02</internalNodes>
      <leafValues>-3.28764601e-01 4.99258421e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 613 2.58425623e-03</internalNodes>
      <leafValues>-1.55006922e-01 1.19141093e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 614 -5.34474850e-03</internalNodes>
      <leafValues>-3.57013635e-01 4.65270274e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 615 2.23585218e-02</internalNodes>
      <leafValues>-1.02982816e-01 1.55957602e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 616 -1.30162351e-02</internalNodes>
      <leafValues>-5.87010576e-01 2.76223775e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 617 1.00389034e-01</internalNodes>
      <leafValues>-5.62341482e-02 2.98937419e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 618 -4.59571928e-03</internalNodes>
      <leafValues>8.92871510e-02 -2.25573650e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 619 3.42083275e-02</internalNodes>
      <leafValues>4.62500116e-02 -3.33206156e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 620 -7.61617348e-03</internalNodes>
      <leafValues>4.09860966e-01 -4.30229403e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 621 -1.47891045e-02</internalNodes>
      <leafValues>-3.41656203e-01 5.16761091e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 622 -1.55703053e-02</internalNodes>
      <leafValues>2.20922656e-01 -6.85557173e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 623 8.49180669e-03</internalNodes>
      <leafValues>-9.77945716e-02 1.59229835e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 624 -1.10115580e-01</internalNodes>
      <leafValues>-8.19570158e-01 1.89718139e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 625 5.86019903e-02</internalNodes>
      <leafValues>1.82837432e-02 -6.92202187e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 626 4.87644017e-01</internalNodes>
      <leafValues>1.86412005e-02 -7.31057009e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 627 -1.36196762e-02</internalNodes>
      <leafValues>-4.29862221e-01 3.45958842e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 628 4.49175388e-03</internalNodes>
      <leafValues>-5.38771194e-02 3.04384241e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 629 6.64739311e-03</internalNodes>
      <leafValues>-8.55915154e-02 1.67388950e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 630 5.35220653e-03</internalNodes>
      <leafValues>4.79177391e-02 -3.05567737e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 631 1.05844289e-02</internalNodes>
      <leafValues>-7.71679053e-02 2.07802940e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 632 5.76352775e-02</internalNodes>
      <leafValues>5.83421902e-02 -2.69721091e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 633 -7.00475276e-03</internalNodes>
      <leafValues>-2.97252280e-01 4.78916684e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 634 -4.94795479e-03</internalNodes>
      <leafValues>-3.43646051e-01 4.25526531e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 635 2.24821687e-01</internalNodes>
      <leafValues>1.98585893e-02 -6.57607099e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 636 2.31324956e-02</internalNodes>
      <leafValues>1.54365416e-02 -7.34939193e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 637 1.55104026e-02</internalNodes>
      <leafValues>-3.89315931e-02 3.79686108e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 638 -2.20103979e-01</internalNodes>
      <leafValues>-3.03884564e-01 5.15589782e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 639 5.10621071e-03</internalNodes>
      <leafValues>-7.74804991e-02 1.89171409e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 640 1.55444443e-02</internalNodes>
      <leafValues>2.74855916e-02 -5.20957591e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 641 -5.45192510e-03</internalNodes>
      <leafValues>1.87213566e-01 -8.66061605e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 642 1.01485759e-01</internalNodes>
      <leafValues>2.44695272e-02 -6.24643012e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 643 -6.01777807e-04</internalNodes>
      <leafValues>-2.63395635e-01 5.18270494e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 644 2.79567018e-03</internalNodes>
      <leafValues>-1.66888779e-01 8.88538982e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 645 3.74516845e-03</internalNodes>
      <leafValues>-1.01308132e-01 1.55902007e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 646 -2.89778411e-02</internalNodes>
      <leafValues>-5.23346002e-01 2.98306926e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 647 1.46678984e-02</internalNodes>
      <leafValues>-6.46331972e-02 2.54619414e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 648 -8.01581144e-03</internalNodes>
      <leafValues>-6.20137179e-01 2.69084710e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 649 9.99306887e-03</internalNodes>
      <leafValues>2.71583507e-02 -4.73216099e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 650 7.05648586e-03</internalNodes>
      <leafValues>-4.09861526e-02 3.72043637e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 651 2.13436037e-02</internalNodes>
      <leafValues>4.42315239e-02 -3.43010839e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 652 -1.72115862e-03</internalNodes>
      <leafValues>1.17715667e-01 -1.23317946e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 653 -3.66920233e-03</internalNodes>
      <leafValues>-2.99024582e-01 4.52101517e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 654 -3.56628686e-01</internalNodes>
      <leafValues>-5.56370354e-01 2.20537894e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 655 -1.99244171e-02</internalNodes>
      <leafValues>2.03730847e-01 -7.95058338e-02</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>120</maxWeakCount>
    <stageThreshold>-1.81488062e+00</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 656 1.10038370e-03</internalNodes>
      <leafValues>-4.02092050e-01 1.54665809e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 657 3.49970534e-03</internalNodes>
      <leafValues>-1.59804584e-01 4.28960618e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 658 -2.69944221e-03</internalNodes>
      <leafValues>1.47398882e-01 -3.91570889e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 659 -3.02411988e-03</internalNodes>
      <leafValues>3.01169857e-01 -1.40346245e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 660 -2.30257064e-02</internalNodes>
      <leafValues>2.72171664e-01 -1.21038366e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 661 -5.65347731e-01</internalNodes>
      <leafValues>4.03821956e-01 -7.99685699e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 662 3.41935098e-01</internalNodes>
      <leafValues>-1.45252780e-01 3.42389892e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 663 9.52846557e-03</internalNodes>
      <leafValues>-2.40607135e-01 1.67580466e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 664 -4.80034202e-02</internalNodes>
      <leafValues>4.01564665e-01 -9.81550309e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 665 -6.03482574e-02</internalNodes>
      <leafValues>3.87728801e-01 -8.32112026e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 666 9.83417034e-04</internalNodes>
      <leafValues>-2.05094243e-01 1.54606328e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 667 1.21374428e-03</internalNodes>
      <leafValues>-2.49501818e-01 1.16853319e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 668 6.68700039e-03</internalNodes>
      <leafValues>-9.34088980e-02 3.00083114e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 669 1.38121471e-02</internalNodes>
      <leafValues>7.61235457e-02 -4.04113265e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 670 1.52101442e-02</internalNodes>
      <leafValues>6.93556497e-02 -4.01738983e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 671 3.47064734e-02</internalNodes>
      <leafValues>4.24203191e-02 -5.75179411e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 672 2.06640065e-02</internalNodes>
      <leafValues>-7.55773908e-02 3.81346289e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 673 6.73488677e-02</internalNodes>
      <leafValues>8.15626046e-02 -3.41304092e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 674 -1.97476298e-02</internalNodes>
      <leafValues>-5.72201126e-01 4.10983142e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 675 -2.11064667e-02</internalNodes>
      <leafValues>-3.96937449e-01 5.57689241e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 676 -1.57186151e-01</internalNodes>
      <leafValues>-5.29718709e-01 3.98851384e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 677 5.88496923e-02</internalNodes>
      <leafValues>2.76239887e-02 -7.06319486e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 678 2.69035995e-03</internalNodes>
      <leafValues>-1.37463839e-01 1.73163473e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 679 1.03607774e-03</internalNodes>
      <leafValues>-1.24865736e-01 2.54733866e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 680 -5.19344397e-03</internalNodes>
      <leafValues>-6.31477134e-01 3.82111846e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 681 -2.56962217e-02</internalNodes>
      <leafValues>-7.80757877e-01 2.28352117e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 682 2.63547897e-03</internalNodes>
      <leafValues>-1.39779057e-01 1.63562622e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 683 -2.31621414e-01</internalNodes>
      <leafValues>3.59886117e-01 -6.18474359e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 684 -6.76548779e-02</internalNodes>
      <leafValues>1.95623335e-01 -1.23667631e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 685 -1.86938718e-02</internalNodes>
      <leafValues>1.93244816e-01 -1.36843154e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 686 -1.16873011e-02</internalNodes>
      <leafValues>3.54676989e-01 -6.48740895e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 687 3.32844853e-02</internalNodes>
      <leafValues>-7.15156574e-02 2.97168298e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 688 8.17940757e-03</internalNodes>
      <leafValues>5.31006347e-02 -4.62842315e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 689 1.03509054e-02</internalNodes>
      <leafValues>6.59801069e-02 -3.24432057e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 690 1.01542771e-02</internalNodes>
      <leafValues>-8.88257940e-02 2.97842536e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 691 -4.54130918e-02</internalNodes>
      <leafValues>3.91923294e-01 -5.61686293e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 692 1.50615692e-01</internalNodes>
      <leafValues>-8.27179634e-02 2.57251933e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 693 -4.10567597e-03</internalNodes>
      <leafValues>2.62195858e-01 -9.41143560e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 694 1.62234187e-01</internalNodes>
      <leafValues>5.51596162e-02 -4.22094396e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 695 1.05698928e-02</internalNodes>
      <leafValues>3.74021496e-02 -4.75335306e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 696 -1.47681087e-02</internalNodes>
      <leafValues>1.91543786e-01 -1.04157915e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 697 -2.51250938e-02</internalNodes>
      <leafValues>-2.79968564e-01 7.24360078e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 698 9.13910568e-04</internalNodes>
      <leafValues>4.90091529e-02 -3.88923856e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 699 8.07604007e-03</internalNodes>
      <leafValues>-6.48148189e-02 3.11864500e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 700 -5.96898794e-03</internalNodes>
      <leafValues>1.33126608e-01 -1.64270215e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 701 4.91103679e-02</internalNodes>
      <leafValues>3.33980020e-02 -6.82195391e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 702 1.59283504e-02</internalNodes>
      <leafValues>5.66225554e-02 -3.36060365e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 703 -1.07657667e-02</internalNodes>
      <leafValues>4.68568016e-01 -5.04273391e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 704 6.80783689e-02</internalNodes>
      <leafValues>-1.23756421e-01 1.74436492e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 705 -5.43794781e-03</internalNodes>
      <leafValues>2.15166891e-01 -1.22095219e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 706 1.75536722e-02</internalNodes>
      <leafValues>-9.62918699e-02 2.16624250e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 707 -2.08683908e-02</internalNodes>
      <leafValues>2.43837267e-01 -8.40769406e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 708 3.64657491e-04</internalNodes>
      <leafValues>-1.72253799e-01 1.14038529e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 709 -2.05261588e-01</internalNodes>
      <leafValues>-3.32056030e-01 5.50657055e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 710 -1.64527409e-02</internalNodes>
      <leafValues>4.40379857e-01 -4.78587117e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 711 5.20899147e-02</internalNodes>
      <leafValues>4.62571663e-02 -4.31006188e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 712 -3.76434624e-03</internalNodes>
      <leafValues>-2.23818760e-01 8.19469089e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 713 6.54509664e-03</internalNodes>
      <leafValues>-1.20509459e-01 1.74809451e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 714 -9.60162375e-04</internalNodes>
      <leafValues>-4.13596206e-01 4.84017877e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 715 3.03575769e-03</internalNodes>
      <leafValues>7.47925754e-02 -2.43049134e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 716 -1.67360902e-03</internalNodes>
      <leafValues>7.80758996e-02 -2.48622149e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 717 -2.28297263e-02</internalNodes>
      <leafValues>3.79733748e-01 -5.58523596e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 718 7.81106949e-02</internalNodes>
      <leafValues>-3.98012117e-02 4.46231755e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 719 -1.82498805e-03</internalNodes>
      <leafValues>2.43404815e-01 -7.99107742e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 720 6.83438405e-03</internalNodes>
      <leafValues>-5.40882473e-02 3.32371033e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 721 -1.12250894e-02</internalNodes>
      <leafValues>-4.84594083e-01 4.48543666e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 722 -6.36182725e-03</internalNodes>
      <leafValues>3.74907707e-01 -5.85343272e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 723 1.25718042e-02</internalNodes>
      <leafValues>4.71259366e-02 -4.47250530e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 724 -2.08680704e-02</internalNodes>
      <leafValues>-4.17145775e-01 4.30889435e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 725 5.96914291e-02</internalNodes>
      <leafValues>2.03757009e-02 -7.41810974e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 726 1.82333700e-02</internalNodes>
      <leafValues>2.55465993e-02 -5.54317344e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 727 -3.48202854e-01</internalNodes>
      <leafValues>-6.67146733e-01 2.18883210e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 728 -7.16599673e-02</internalNodes>
      <leafValues>-6.33621490e-01 2.28381518e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 729 4.06761467e-03</internalNodes>
      <leafValues>5.78050998e-02 -2.80505628e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 730 -1.37125403e-02</internalNodes>
      <leafValues>1.53178189e-01 -1.13408751e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 731 3.48910689e-03</internalNodes>
      <leafValues>-7.96047498e-02 2.09448487e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 732 8.26925039e-04</internalNodes>
      <leafValues>5.55430946e-02 -3.03939183e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 733 -1.10043213e-03</internalNodes>
      <leafValues>-3.70904933e-01 4.00035400e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 734 3.78622115e-03</internalNodes>
      <leafValues>-7.61050122e-02 2.17636181e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 735 -1.99890137e-02</internalNodes>
      <leafValues>1.90837038e-01 -9.25703060e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 736 -1.25693381e-02</internalNodes>
      <leafValues>-5.23876107e-01 3.20540345e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 737 -8.13860446e-04</internalNodes>
      <leafValues>-2.42031443e-01 6.27722237e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 738 5.39613187e-01</internalNodes>
      <leafValues>2.14473370e-02 -6.93266375e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 739 1.13428757e-02</internalNodes>
      <leafValues>-5.64882004e-02 2.86335815e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 740 2.90421396e-02</internalNodes>
      <leafValues>2.01108605e-02 -7.83011018e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 741 -1.55626237e-02</internalNodes>
      <leafValues>-3.29168873e-01 4.01736895e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 742 -1.11707389e-01</internalNodes>
      <leafValues>-2.65238093e-01 5.79708817e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 743 1.50294602e-03</internalNodes>
      <leafValues>-9.46114408e-02 1.64395727e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 744 -1.07907690e-03</internalNodes>
      <leafValues>2.42520455e-01 -6.44999020e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 745 -1.92032792e-02</internalNodes>
      <leafValues>-6.29417552e-01 2.82486912e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 746 -2.00098589e-01</internalNodes>
      <leafValues>-4.63140930e-01 3.04387623e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 747 6.06542081e-03</internalNodes>
      <leafValues>-1.59099000e-01 1.00297059e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 748 -8.84659588e-04</internalNodes>
      <leafValues>1.49831158e-01 -1.12233040e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 749 1.32153779e-02</internalNodes>
      <leafValues>3.12502257e-02 -5.21243793e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 750 -4.27090973e-01</internalNodes>
      <leafValues>-5.56901637e-01 2.61521785e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 751 -1.31715536e-02</internalNodes>
      <leafValues>1.28247928e-01 -1.37298011e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 752 -1.68455988e-01</internalNodes>
      <leafValues>-8.90093865e-01 1.77649198e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 753 4.27362323e-03</internalNodes>
      <leafValues>-9.18091757e-02 1.81856966e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 754 2.89180428e-02</internalNodes>
      <leafValues>3.62518647e-02 -4.45691703e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 755 -3.54176015e-03</internalNodes>
      <leafValues>-2.37836069e-01 6.39359153e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 756 -1.56538412e-02</internalNodes>
      <leafValues>1.73881176e-01 -8.91333100e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 757 2.04276778e-02</internalNodes>
      <leafValues>2.20891119e-02 -7.26146893e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 758 7.76642114e-02</internalNodes>
      <leafValues>1.84713252e-02 -6.48617694e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 759 8.88576731e-04</internalNodes>
      <leafValues>3.54799851e-02 -3.57641083e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 760 2.55400985e-02</internalNodes>
      <leafValues>-5.27425680e-02 2.77120673e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 761 1.44913197e-02</internalNodes>
      <leafValues>-5.43985504e-02 2.81345479e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 762 3.03970128e-02</internalNodes>
      <leafValues>6.30233115e-02 -2.51441166e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 763 -8.65437090e-02</internalNodes>
      <leafValues>-4.23188496e-01 3.37743170e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 764 1.56353056e-01</internalNodes>
      <leafValues>1.82386132e-02 -6.78734390e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 765 2.24645995e-03</internalNodes>
      <leafValues>3.81123315e-02 -3.16789580e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 766 -8.11636448e-03</internalNodes>
      <leafValues>1.83243735e-01 -8.09590279e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 767 2.38365233e-02</internalNodes>
      <leafValues>-4.72587021e-02 3.75737799e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 768 -1.47063658e-01</internalNodes>
      <leafValues>-3.34921490e-01 4.39883295e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 769 -9.74684954e-03</internalNodes>
      <leafValues>1.98426206e-01 -7.08413548e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 770 -9.86119509e-02</internalNodes>
      <leafValues>-4.37294017e-01 3.81573301e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 771 -4.10548717e-01</internalNodes>
      <leafValues>7.81455348e-01 -1.93312239e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 772 -1.07247606e-02</internalNodes>
      <leafValues>-2.76407346e-01 4.97965214e-02</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 773 1.23053640e-02</internalNodes>
      <leafValues>3.48784513e-02 -3.72256986e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 774 1.56661589e-03</internalNodes>
      <leafValues>-5.75191862e-02 2.77295909e-01</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 775 -1.70887038e-02</internalNodes>
      <leafValues>-3.70052601e-01 3.96212784e-02</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>14 11 2 4 -1.00000000e+00</_>
     <_>15 11 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 15 15 3 -1.00000000e+00</_>
     <_>3 16 15 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 14 13 3 -1.00000000e+00</_>
     <_>4 15 13 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 5 18 5 -1.00000000e+00</_>
     <_>7 5 6 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 11 2 2 -1.00000000e+00</_>
     <_>15 11 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 17 3 -1.00000000e+00</_>
     <_>0 16 17 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 10 4 4 -1.00000000e+00</_>
     <_>5 10 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 1 15 6 -1.00000000e+00</_>
     <_>8 3 5 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 5 18 3 -1.00000000e+00</_>
     <_>7 5 6 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 14 20 3 -1.00000000e+00</_>
     <_>0 15 20 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.00000000e+00</_>
     <_>9 6 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 6 4 3 -1.00000000e+00</_>
     <_>5 6 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 13 11 3 -1.00000000e+00</_>
     <_>5 14 11 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 5 2 6 -1.00000000e+00</_>
     <_>13 5 1 3 2.00000000e+00</_>
     <_>14 8 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 6 18 3 -1.00000000e+00</_>
     <_>7 7 6 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 2 6 -1.00000000e+00</_>
     <_>5 5 1 3 2.00000000e+00</_>
     <_>6 8 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 8 1 9 -1.00000000e+00</_>
     <_>13 11 1 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 0 12 6 -1.00000000e+00</_>
     <_>8 2 4 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 11 6 5 -1.00000000e+00</_>
     <_>5 11 2 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 6 10 11 -1.00000000e+00</_>
     <_>10 6 5 11 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 11 16 6 -1.00000000e+00</_>
     <_>10 11 8 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 16 17 2 -1.00000000e+00</_>
     <_>2 17 17 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 1 18 11 -1.00000000e+00</_>
     <_>7 1 6 11 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 14 13 3 -1.00000000e+00</_>
     <_>4 15 13 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 15 6 3 -1.00000000e+00</_>
     <_>12 15 3 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.00000000e+00</_>
     <_>9 6 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 15 13 3 -1.00000000e+00</_>
     <_>3 16 13 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 7 10 5 -1.00000000e+00</_>
     <_>15 7 5 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 2 4 6 -1.00000000e+00</_>
     <_>8 5 4 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 13 6 3 -1.00000000e+00</_>
     <_>16 13 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 13 19 4 -1.00000000e+00</_>
     <_>1 15 19 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 4 4 14 -1.00000000e+00</_>
     <_>10 11 4 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 2 18 9 -1.00000000e+00</_>
     <_>7 2 6 9 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 5 4 12 -1.00000000e+00</_>
     <_>3 5 2 6 2.00000000e+00</_>
     <_>5 11 2 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 2 1 16 -1.00000000e+00</_>
     <_>9 10 1 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 13 3 -1.00000000e+00</_>
     <_>5 15 13 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 15 6 2 -1.00000000e+00</_>
     <_>8 15 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 2 4 -1.00000000e+00</_>
     <_>12 5 1 2 2.00000000e+00</_>
     <_>13 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 15 16 -1.00000000e+00</_>
     <_>2 8 15 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 2 18 5 -1.00000000e+00</_>
     <_>7 2 6 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 5 3 3 -1.00000000e+00</_>
     <_>9 6 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.00000000e+00</_>
     <_>3 12 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.00000000e+00</_>
     <_>0 16 20 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 12 7 -1.00000000e+00</_>
     <_>8 10 4 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 7 8 8 -1.00000000e+00</_>
     <_>16 7 4 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 11 4 5 -1.00000000e+00</_>
     <_>2 11 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 13 8 3 -1.00000000e+00</_>
     <_>7 14 8 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 17 16 -1.00000000e+00</_>
     <_>1 8 17 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 4 10 9 -1.00000000e+00</_>
     <_>5 4 5 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 13 3 -1.00000000e+00</_>
     <_>5 15 13 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 10 6 3 -1.00000000e+00</_>
     <_>4 10 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.00000000e+00</_>
     <_>0 16 20 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 15 6 2 -1.00000000e+00</_>
     <_>8 15 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 7 9 -1.00000000e+00</_>
     <_>12 8 7 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 2 14 12 -1.00000000e+00</_>
     <_>4 6 14 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 5 2 4 -1.00000000e+00</_>
     <_>11 5 1 2 2.00000000e+00</_>
     <_>12 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 11 12 6 -1.00000000e+00</_>
     <_>4 13 12 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 16 11 2 -1.00000000e+00</_>
     <_>3 17 11 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 9 2 3 -1.00000000e+00</_>
     <_>14 9 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 3 15 2 -1.00000000e+00</_>
     <_>7 3 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 7 8 8 -1.00000000e+00</_>
     <_>4 7 4 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 4 4 -1.00000000e+00</_>
     <_>3 8 2 2 2.00000000e+00</_>
     <_>5 10 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 5 15 2 -1.00000000e+00</_>
     <_>8 5 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 8 10 9 -1.00000000e+00</_>
     <_>10 8 5 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 8 8 8 -1.00000000e+00</_>
     <_>11 8 4 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 7 2 4 -1.00000000e+00</_>
     <_>6 7 1 2 2.00000000e+00</_>
     <_>7 9 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 9 1 -1.00000000e+00</_>
     <_>8 15 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 6 10 -1.00000000e+00</_>
     <_>12 6 3 5 2.00000000e+00</_>
     <_>15 11 3 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 4 12 -1.00000000e+00</_>
     <_>9 11 4 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 16 3 -1.00000000e+00</_>
     <_>1 16 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 9 2 6 -1.00000000e+00</_>
     <_>4 12 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 8 4 6 -1.00000000e+00</_>
     <_>2 10 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 4 6 -1.00000000e+00</_>
     <_>12 8 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 6 1 -1.00000000e+00</_>
     <_>7 5 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 15 14 -1.00000000e+00</_>
     <_>2 7 15 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 16 3 -1.00000000e+00</_>
     <_>1 16 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 1 11 6 -1.00000000e+00</_>
     <_>2 3 11 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.00000000e+00</_>
     <_>12 7 1 2 2.00000000e+00</_>
     <_>13 9 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.00000000e+00</_>
     <_>12 7 1 2 2.00000000e+00</_>
     <_>13 9 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 0 1 12 -1.00000000e+00</_>
     <_>5 6 1 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 4 10 9 -1.00000000e+00</_>
     <_>15 4 5 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 3 8 12 -1.00000000e+00</_>
     <_>16 3 4 12 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 10 4 2 -1.00000000e+00</_>
     <_>6 11 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 9 1 -1.00000000e+00</_>
     <_>8 15 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 14 6 3 -1.00000000e+00</_>
     <_>7 15 6 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 14 9 3 -1.00000000e+00</_>
     <_>4 15 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 6 4 12 -1.00000000e+00</_>
     <_>6 12 4 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 16 12 1 -1.00000000e+00</_>
     <_>6 16 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 11 6 6 -1.00000000e+00</_>
     <_>17 11 3 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 16 12 2 -1.00000000e+00</_>
     <_>10 16 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 7 2 4 -1.00000000e+00</_>
     <_>6 7 1 2 2.00000000e+00</_>
     <_>7 9 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 3 18 10 -1.00000000e+00</_>
     <_>7 3 6 10 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 6 2 4 -1.00000000e+00</_>
     <_>14 6 1 2 2.00000000e+00</_>
     <_>15 8 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 6 18 -1.00000000e+00</_>
     <_>3 0 2 18 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 6 2 4 -1.00000000e+00</_>
     <_>14 6 1 2 2.00000000e+00</_>
     <_>15 8 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 14 16 4 -1.00000000e+00</_>
     <_>10 14 8 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 4 14 6 -1.00000000e+00</_>
     <_>2 6 14 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 1 11 9 -1.00000000e+00</_>
     <_>5 4 11 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 9 2 6 -1.00000000e+00</_>
     <_>15 9 1 3 2.00000000e+00</_>
     <_>16 12 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 4 2 8 -1.00000000e+00</_>
     <_>8 4 1 4 2.00000000e+00</_>
     <_>9 8 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 14 10 2 -1.00000000e+00</_>
     <_>7 14 5 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 0 9 9 -1.00000000e+00</_>
     <_>9 3 9 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 2 6 -1.00000000e+00</_>
     <_>3 8 1 3 2.00000000e+00</_>
     <_>4 11 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 2 15 7 -1.00000000e+00</_>
     <_>7 2 5 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 3 9 1 -1.00000000e+00</_>
     <_>8 3 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 13 16 3 -1.00000000e+00</_>
     <_>3 14 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 15 14 -1.00000000e+00</_>
     <_>3 7 15 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 2 3 14 -1.00000000e+00</_>
     <_>14 9 3 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 7 6 4 -1.00000000e+00</_>
     <_>9 7 3 2 2.00000000e+00</_>
     <_>12 9 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 15 10 2 -1.00000000e+00</_>
     <_>13 15 5 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 15 9 3 -1.00000000e+00</_>
     <_>10 15 3 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 2 2 4 -1.00000000e+00</_>
     <_>6 2 1 2 2.00000000e+00</_>
     <_>7 4 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 2 18 12 -1.00000000e+00</_>
     <_>2 6 18 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 0 12 8 -1.00000000e+00</_>
     <_>4 4 12 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 5 12 7 -1.00000000e+00</_>
     <_>6 5 6 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 10 4 8 -1.00000000e+00</_>
     <_>11 14 4 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 10 2 4 -1.00000000e+00</_>
     <_>13 12 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.00000000e+00</_>
     <_>7 5 1 2 2.00000000e+00</_>
     <_>8 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 4 4 12 -1.00000000e+00</_>
     <_>5 4 2 6 2.00000000e+00</_>
     <_>7 10 2 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 11 2 6 -1.00000000e+00</_>
     <_>19 11 1 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 4 6 -1.00000000e+00</_>
     <_>12 8 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 10 14 2 -1.00000000e+00</_>
     <_>10 10 7 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 10 10 -1.00000000e+00</_>
     <_>10 5 5 10 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 14 11 3 -1.00000000e+00</_>
     <_>1 15 11 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 13 3 -1.00000000e+00</_>
     <_>5 15 13 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 3 10 12 -1.00000000e+00</_>
     <_>15 3 5 12 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 3 3 14 -1.00000000e+00</_>
     <_>2 10 3 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 2 6 -1.00000000e+00</_>
     <_>12 5 1 3 2.00000000e+00</_>
     <_>13 8 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 2 6 -1.00000000e+00</_>
     <_>12 6 1 3 2.00000000e+00</_>
     <_>13 9 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 1 3 9 -1.00000000e+00</_>
     <_>4 4 3 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 3 8 13 -1.00000000e+00</_>
     <_>4 3 4 13 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 4 6 -1.00000000e+00</_>
     <_>5 5 2 3 2.00000000e+00</_>
     <_>7 8 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 16 18 2 -1.00000000e+00</_>
     <_>1 17 18 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 19 3 -1.00000000e+00</_>
     <_>1 16 19 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 14 9 3 -1.00000000e+00</_>
     <_>9 15 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 15 6 3 -1.00000000e+00</_>
     <_>9 15 3 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 15 6 3 -1.00000000e+00</_>
     <_>9 15 3 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 8 14 10 -1.00000000e+00</_>
     <_>6 13 14 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 7 6 6 -1.00000000e+00</_>
     <_>3 9 6 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 4 9 3 -1.00000000e+00</_>
     <_>5 5 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.00000000e+00</_>
     <_>7 5 1 2 2.00000000e+00</_>
     <_>8 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 4 6 3 -1.00000000e+00</_>
     <_>6 5 6 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 16 9 2 -1.00000000e+00</_>
     <_>12 16 3 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 10 4 3 -1.00000000e+00</_>
     <_>16 10 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 11 4 2 -1.00000000e+00</_>
     <_>17 11 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 2 6 16 -1.00000000e+00</_>
     <_>6 10 6 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 3 10 -1.00000000e+00</_>
     <_>9 10 3 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 0 3 3 -1.00000000e+00</_>
     <_>16 1 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 11 11 6 -1.00000000e+00</_>
     <_>0 13 11 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 10 7 4 -1.00000000e+00</_>
     <_>1 12 7 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 9 3 1 -1.00000000e+00</_>
     <_>10 9 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 0 1 6 -1.00000000e+00</_>
     <_>17 3 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 0 12 8 -1.00000000e+00</_>
     <_>4 4 12 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 15 17 3 -1.00000000e+00</_>
     <_>3 16 17 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 9 3 1 -1.00000000e+00</_>
     <_>7 9 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 12 3 -1.00000000e+00</_>
     <_>5 15 12 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 1 18 6 -1.00000000e+00</_>
     <_>7 3 6 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 4 18 6 -1.00000000e+00</_>
     <_>7 6 6 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 9 2 4 -1.00000000e+00</_>
     <_>14 9 1 2 2.00000000e+00</_>
     <_>15 11 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 16 6 1 -1.00000000e+00</_>
     <_>7 16 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 16 6 1 -1.00000000e+00</_>
     <_>7 16 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 8 4 8 -1.00000000e+00</_>
     <_>12 8 2 4 2.00000000e+00</_>
     <_>14 12 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 5 8 8 -1.00000000e+00</_>
     <_>4 5 4 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 2 6 -1.00000000e+00</_>
     <_>5 10 1 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 5 18 10 -1.00000000e+00</_>
     <_>1 10 18 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 1 2 10 -1.00000000e+00</_>
     <_>13 6 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 2 9 3 -1.00000000e+00</_>
     <_>6 3 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 12 3 3 -1.00000000e+00</_>
     <_>13 13 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 3 1 -1.00000000e+00</_>
     <_>4 8 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 8 6 5 -1.00000000e+00</_>
     <_>17 8 3 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 12 3 -1.00000000e+00</_>
     <_>5 15 12 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 13 16 3 -1.00000000e+00</_>
     <_>0 14 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 2 10 12 -1.00000000e+00</_>
     <_>15 2 5 12 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 15 12 3 -1.00000000e+00</_>
     <_>7 16 12 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 10 3 3 -1.00000000e+00</_>
     <_>13 11 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 11 14 2 -1.00000000e+00</_>
     <_>3 12 14 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 5 2 12 -1.00000000e+00</_>
     <_>8 11 2 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 10 7 8 -1.00000000e+00</_>
     <_>2 14 7 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.00000000e+00</_>
     <_>10 15 10 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 4 2 6 -1.00000000e+00</_>
     <_>18 4 1 3 2.00000000e+00</_>
     <_>19 7 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 9 1 9 -1.00000000e+00</_>
     <_>0 12 1 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 14 2 1 -1.00000000e+00</_>
     <_>1 14 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 6 16 -1.00000000e+00</_>
     <_>1 8 6 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 3 2 4 -1.00000000e+00</_>
     <_>8 3 1 2 2.00000000e+00</_>
     <_>9 5 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 14 8 3 -1.00000000e+00</_>
     <_>12 14 4 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 13 10 3 -1.00000000e+00</_>
     <_>13 13 5 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 13 4 3 -1.00000000e+00</_>
     <_>10 14 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 7 5 9 -1.00000000e+00</_>
     <_>0 10 5 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 8 5 2 -1.00000000e+00</_>
     <_>11 9 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 3 4 -1.00000000e+00</_>
     <_>3 2 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 7 10 7 -1.00000000e+00</_>
     <_>10 7 5 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 7 2 4 -1.00000000e+00</_>
     <_>11 7 1 2 2.00000000e+00</_>
     <_>12 9 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 4 13 6 -1.00000000e+00</_>
     <_>4 7 13 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 5 3 12 -1.00000000e+00</_>
     <_>16 5 1 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 5 4 11 -1.00000000e+00</_>
     <_>15 5 2 11 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 16 3 1 -1.00000000e+00</_>
     <_>6 16 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 9 2 4 -1.00000000e+00</_>
     <_>14 9 1 2 2.00000000e+00</_>
     <_>15 11 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 1 4 2 -1.00000000e+00</_>
     <_>1 2 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 13 11 4 -1.00000000e+00</_>
     <_>1 15 11 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 8 7 9 -1.00000000e+00</_>
     <_>13 11 7 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 2 7 16 -1.00000000e+00</_>
     <_>7 10 7 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 9 6 3 -1.00000000e+00</_>
     <_>1 10 6 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 7 3 6 -1.00000000e+00</_>
     <_>10 9 1 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 6 3 6 -1.00000000e+00</_>
     <_>10 8 1 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 8 6 10 -1.00000000e+00</_>
     <_>9 8 3 10 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 3 4 8 -1.00000000e+00</_>
     <_>6 3 2 4 2.00000000e+00</_>
     <_>8 7 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 10 6 1 -1.00000000e+00</_>
     <_>3 10 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 15 6 3 -1.00000000e+00</_>
     <_>14 16 6 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 5 5 6 -1.00000000e+00</_>
     <_>3 7 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 2 6 -1.00000000e+00</_>
     <_>3 8 1 3 2.00000000e+00</_>
     <_>4 11 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 6 14 2 -1.00000000e+00</_>
     <_>4 6 7 1 2.00000000e+00</_>
     <_>11 7 7 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 13 11 3 -1.00000000e+00</_>
     <_>6 14 11 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 13 4 3 -1.00000000e+00</_>
     <_>10 14 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 4 2 6 -1.00000000e+00</_>
     <_>18 4 1 3 2.00000000e+00</_>
     <_>19 7 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 6 4 6 -1.00000000e+00</_>
     <_>15 6 2 3 2.00000000e+00</_>
     <_>17 9 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 1 3 14 -1.00000000e+00</_>
     <_>14 8 3 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 6 5 2 -1.00000000e+00</_>
     <_>10 7 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 3 4 15 -1.00000000e+00</_>
     <_>16 8 4 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 6 18 12 -1.00000000e+00</_>
     <_>1 6 9 6 2.00000000e+00</_>
     <_>10 12 9 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 4 2 4 -1.00000000e+00</_>
     <_>12 4 1 2 2.00000000e+00</_>
     <_>13 6 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 1 9 15 -1.00000000e+00</_>
     <_>12 6 3 5 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 2 7 12 -1.00000000e+00</_>
     <_>11 6 7 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 3 11 3 -1.00000000e+00</_>
     <_>8 4 11 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 4 2 4 -1.00000000e+00</_>
     <_>12 4 1 2 2.00000000e+00</_>
     <_>13 6 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 15 6 3 -1.00000000e+00</_>
     <_>11 15 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 6 4 12 -1.00000000e+00</_>
     <_>4 12 4 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 16 3 2 -1.00000000e+00</_>
     <_>12 16 1 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 4 8 -1.00000000e+00</_>
     <_>12 5 2 4 2.00000000e+00</_>
     <_>14 9 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.00000000e+00</_>
     <_>8 5 1 2 2.00000000e+00</_>
     <_>9 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 12 2 6 -1.00000000e+00</_>
     <_>16 12 1 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 10 4 4 -1.00000000e+00</_>
     <_>6 12 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 6 1 -1.00000000e+00</_>
     <_>7 15 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 1 1 16 -1.00000000e+00</_>
     <_>4 9 1 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 3 17 12 -1.00000000e+00</_>
     <_>2 9 17 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 4 3 14 -1.00000000e+00</_>
     <_>9 11 3 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 8 2 4 -1.00000000e+00</_>
     <_>4 8 1 2 2.00000000e+00</_>
     <_>5 10 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 16 9 2 -1.00000000e+00</_>
     <_>8 17 9 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 4 18 6 -1.00000000e+00</_>
     <_>7 4 6 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 3 12 7 -1.00000000e+00</_>
     <_>14 3 6 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 13 9 3 -1.00000000e+00</_>
     <_>4 13 3 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 6 3 2 -1.00000000e+00</_>
     <_>10 6 1 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 6 1 -1.00000000e+00</_>
     <_>7 15 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 3 2 -1.00000000e+00</_>
     <_>5 10 1 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 10 5 6 -1.00000000e+00</_>
     <_>0 12 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 3 12 13 -1.00000000e+00</_>
     <_>8 3 4 13 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 0 9 15 -1.00000000e+00</_>
     <_>11 5 9 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 14 6 3 -1.00000000e+00</_>
     <_>3 15 6 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 0 13 10 -1.00000000e+00</_>
     <_>5 5 13 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 1 12 3 -1.00000000e+00</_>
     <_>8 2 4 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 14 7 3 -1.00000000e+00</_>
     <_>3 15 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 4 2 -1.00000000e+00</_>
     <_>5 6 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 1 10 6 -1.00000000e+00</_>
     <_>3 3 10 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 1 6 7 -1.00000000e+00</_>
     <_>13 1 3 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 0 4 4 -1.00000000e+00</_>
     <_>6 0 2 2 2.00000000e+00</_>
     <_>8 2 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 9 14 9 -1.00000000e+00</_>
     <_>10 9 7 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 9 4 9 -1.00000000e+00</_>
     <_>16 12 4 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 13 8 3 -1.00000000e+00</_>
     <_>4 14 8 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.00000000e+00</_>
     <_>0 16 20 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 17 3 -1.00000000e+00</_>
     <_>0 16 17 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 5 8 6 -1.00000000e+00</_>
     <_>5 5 4 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 7 4 7 -1.00000000e+00</_>
     <_>17 7 2 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 1 9 12 -1.00000000e+00</_>
     <_>13 1 3 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1.00000000e+00</_>
     <_>9 5 1 2 2.00000000e+00</_>
     <_>10 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 7 3 6 -1.00000000e+00</_>
     <_>8 9 1 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 3 6 10 -1.00000000e+00</_>
     <_>4 3 2 10 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 3 4 14 -1.00000000e+00</_>
     <_>6 3 2 14 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 4 3 14 -1.00000000e+00</_>
     <_>9 11 3 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 9 4 4 -1.00000000e+00</_>
     <_>11 11 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 3 10 6 -1.00000000e+00</_>
     <_>5 5 10 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 14 6 3 -1.00000000e+00</_>
     <_>9 15 6 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 15 16 2 -1.00000000e+00</_>
     <_>10 15 8 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 9 3 7 -1.00000000e+00</_>
     <_>3 9 1 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 7 16 2 -1.00000000e+00</_>
     <_>3 7 8 1 2.00000000e+00</_>
     <_>11 8 8 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 14 8 -1.00000000e+00</_>
     <_>3 4 14 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 8 2 4 -1.00000000e+00</_>
     <_>15 8 1 2 2.00000000e+00</_>
     <_>16 10 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 14 3 2 -1.00000000e+00</_>
     <_>18 14 1 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 2 19 14 -1.00000000e+00</_>
     <_>0 9 19 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 9 8 6 -1.00000000e+00</_>
     <_>4 9 4 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 15 2 -1.00000000e+00</_>
     <_>5 15 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 7 4 9 -1.00000000e+00</_>
     <_>15 10 4 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 8 5 2 -1.00000000e+00</_>
     <_>12 9 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 9 6 3 -1.00000000e+00</_>
     <_>9 10 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 9 3 3 -1.00000000e+00</_>
     <_>9 10 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 16 6 1 -1.00000000e+00</_>
     <_>13 16 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 3 6 6 -1.00000000e+00</_>
     <_>2 5 6 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 2 2 16 -1.00000000e+00</_>
     <_>8 10 2 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 4 11 12 -1.00000000e+00</_>
     <_>0 10 11 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 10 2 3 -1.00000000e+00</_>
     <_>14 11 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 3 4 12 -1.00000000e+00</_>
     <_>5 3 2 12 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 9 3 3 -1.00000000e+00</_>
     <_>7 10 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 15 3 3 -1.00000000e+00</_>
     <_>15 15 1 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1.00000000e+00</_>
     <_>9 5 1 2 2.00000000e+00</_>
     <_>10 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 1 3 9 -1.00000000e+00</_>
     <_>14 1 1 9 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 6 7 2 -1.00000000e+00</_>
     <_>10 7 7 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 8 2 4 -1.00000000e+00</_>
     <_>4 8 1 2 2.00000000e+00</_>
     <_>5 10 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 5 3 10 -1.00000000e+00</_>
     <_>5 5 1 10 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 11 9 7 -1.00000000e+00</_>
     <_>3 11 3 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 3 12 12 -1.00000000e+00</_>
     <_>5 7 4 4 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 9 8 2 -1.00000000e+00</_>
     <_>4 9 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 12 6 6 -1.00000000e+00</_>
     <_>3 12 3 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 15 6 1 -1.00000000e+00</_>
     <_>11 15 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1.00000000e+00</_>
     <_>10 4 1 2 2.00000000e+00</_>
     <_>11 6 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 8 2 4 -1.00000000e+00</_>
     <_>14 8 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 15 2 2 -1.00000000e+00</_>
     <_>11 15 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 2 9 11 -1.00000000e+00</_>
     <_>10 2 3 11 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.00000000e+00</_>
     <_>8 5 1 2 2.00000000e+00</_>
     <_>9 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 5 4 8 -1.00000000e+00</_>
     <_>6 5 2 4 2.00000000e+00</_>
     <_>8 9 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 3 18 5 -1.00000000e+00</_>
     <_>7 3 6 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.00000000e+00</_>
     <_>10 5 1 2 2.00000000e+00</_>
     <_>11 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 11 8 6 -1.00000000e+00</_>
     <_>9 13 8 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.00000000e+00</_>
     <_>3 10 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 8 11 -1.00000000e+00</_>
     <_>6 0 4 11 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 16 20 2 -1.00000000e+00</_>
     <_>0 17 20 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 15 15 3 -1.00000000e+00</_>
     <_>8 15 5 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 11 6 3 -1.00000000e+00</_>
     <_>13 12 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 15 2 2 -1.00000000e+00</_>
     <_>13 15 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 10 2 6 -1.00000000e+00</_>
     <_>17 10 1 3 2.00000000e+00</_>
     <_>18 13 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 0 4 8 -1.00000000e+00</_>
     <_>0 0 2 4 2.00000000e+00</_>
     <_>2 4 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 0 4 8 -1.00000000e+00</_>
     <_>0 0 2 4 2.00000000e+00</_>
     <_>2 4 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 15 16 3 -1.00000000e+00</_>
     <_>4 16 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 6 2 4 -1.00000000e+00</_>
     <_>5 6 1 2 2.00000000e+00</_>
     <_>6 8 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 10 4 3 -1.00000000e+00</_>
     <_>2 11 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 10 4 3 -1.00000000e+00</_>
     <_>2 11 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 14 5 -1.00000000e+00</_>
     <_>10 8 7 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 10 4 2 -1.00000000e+00</_>
     <_>5 11 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 15 2 2 -1.00000000e+00</_>
     <_>13 15 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 2 4 -1.00000000e+00</_>
     <_>12 6 1 2 2.00000000e+00</_>
     <_>13 8 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 2 4 -1.00000000e+00</_>
     <_>12 6 1 2 2.00000000e+00</_>
     <_>13 8 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 7 4 6 -1.00000000e+00</_>
     <_>13 9 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.00000000e+00</_>
     <_>4 8 1 1 2.00000000e+00</_>
     <_>5 9 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 16 16 -1.00000000e+00</_>
     <_>1 0 8 8 2.00000000e+00</_>
     <_>9 8 8 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 15 12 3 -1.00000000e+00</_>
     <_>11 15 4 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 7 4 6 -1.00000000e+00</_>
     <_>14 9 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 12 4 2 -1.00000000e+00</_>
     <_>11 13 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 10 2 8 -1.00000000e+00</_>
     <_>15 14 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 15 6 2 -1.00000000e+00</_>
     <_>6 15 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 1 10 6 -1.00000000e+00</_>
     <_>4 3 10 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 3 7 3 -1.00000000e+00</_>
     <_>6 4 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 2 1 16 -1.00000000e+00</_>
     <_>9 10 1 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 15 16 -1.00000000e+00</_>
     <_>2 8 15 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 2 4 6 -1.00000000e+00</_>
     <_>10 2 2 3 2.00000000e+00</_>
     <_>12 5 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 9 4 6 -1.00000000e+00</_>
     <_>9 11 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 12 11 2 -1.00000000e+00</_>
     <_>0 13 11 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 12 2 5 -1.00000000e+00</_>
     <_>1 12 1 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 15 6 2 -1.00000000e+00</_>
     <_>6 15 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 13 6 4 -1.00000000e+00</_>
     <_>14 13 2 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 3 6 4 -1.00000000e+00</_>
     <_>10 3 3 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 11 2 5 -1.00000000e+00</_>
     <_>1 11 1 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.00000000e+00</_>
     <_>6 3 2 3 2.00000000e+00</_>
     <_>8 6 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 6 3 1 -1.00000000e+00</_>
     <_>7 6 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 6 4 10 -1.00000000e+00</_>
     <_>14 11 4 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 4 9 12 -1.00000000e+00</_>
     <_>3 8 3 4 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 4 9 6 -1.00000000e+00</_>
     <_>6 6 9 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 1 9 13 -1.00000000e+00</_>
     <_>14 1 3 13 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 1 6 2 -1.00000000e+00</_>
     <_>15 1 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 9 3 5 -1.00000000e+00</_>
     <_>10 9 1 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 9 3 5 -1.00000000e+00</_>
     <_>10 9 1 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 8 9 -1.00000000e+00</_>
     <_>16 6 4 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 13 6 5 -1.00000000e+00</_>
     <_>2 13 2 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 13 15 3 -1.00000000e+00</_>
     <_>1 14 15 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 17 10 -1.00000000e+00</_>
     <_>3 13 17 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 2 1 16 -1.00000000e+00</_>
     <_>9 10 1 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 0 2 8 -1.00000000e+00</_>
     <_>18 0 1 4 2.00000000e+00</_>
     <_>19 4 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 13 9 3 -1.00000000e+00</_>
     <_>1 14 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 14 20 3 -1.00000000e+00</_>
     <_>10 14 10 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 4 7 9 -1.00000000e+00</_>
     <_>2 7 7 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 4 14 -1.00000000e+00</_>
     <_>3 7 4 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 3 8 15 -1.00000000e+00</_>
     <_>4 3 4 15 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 14 17 3 -1.00000000e+00</_>
     <_>2 15 17 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 6 2 10 -1.00000000e+00</_>
     <_>4 6 1 10 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 9 20 8 -1.00000000e+00</_>
     <_>0 9 10 4 2.00000000e+00</_>
     <_>10 13 10 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 9 6 3 -1.00000000e+00</_>
     <_>7 10 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 10 6 1 -1.00000000e+00</_>
     <_>5 10 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 13 3 3 -1.00000000e+00</_>
     <_>17 14 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 2 2 6 -1.00000000e+00</_>
     <_>8 2 1 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 10 3 7 -1.00000000e+00</_>
     <_>9 10 1 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 3 6 4 -1.00000000e+00</_>
     <_>10 3 3 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 11 15 5 -1.00000000e+00</_>
     <_>8 11 5 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 6 2 12 -1.00000000e+00</_>
     <_>5 6 1 12 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 6 3 11 -1.00000000e+00</_>
     <_>5 6 1 11 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 9 3 9 -1.00000000e+00</_>
     <_>11 9 1 9 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 2 4 -1.00000000e+00</_>
     <_>12 6 1 2 2.00000000e+00</_>
     <_>13 8 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 3 7 3 -1.00000000e+00</_>
     <_>6 4 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 3 3 -1.00000000e+00</_>
     <_>5 6 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 15 15 2 -1.00000000e+00</_>
     <_>2 16 15 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 12 17 6 -1.00000000e+00</_>
     <_>1 15 17 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 14 6 4 -1.00000000e+00</_>
     <_>10 14 2 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 1 2 4 -1.00000000e+00</_>
     <_>11 1 1 2 2.00000000e+00</_>
     <_>12 3 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 9 3 2 -1.00000000e+00</_>
     <_>12 10 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 6 18 12 -1.00000000e+00</_>
     <_>8 10 6 4 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 11 4 6 -1.00000000e+00</_>
     <_>0 13 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.00000000e+00</_>
     <_>0 16 20 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 1 18 10 -1.00000000e+00</_>
     <_>8 1 6 10 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.00000000e+00</_>
     <_>6 3 2 3 2.00000000e+00</_>
     <_>8 6 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 9 10 8 -1.00000000e+00</_>
     <_>10 9 5 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 0 8 8 -1.00000000e+00</_>
     <_>6 4 8 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 4 8 -1.00000000e+00</_>
     <_>5 5 2 4 2.00000000e+00</_>
     <_>7 9 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.00000000e+00</_>
     <_>4 8 1 1 2.00000000e+00</_>
     <_>5 9 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 0 5 16 -1.00000000e+00</_>
     <_>12 8 5 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.00000000e+00</_>
     <_>3 10 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 13 3 2 -1.00000000e+00</_>
     <_>16 14 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 10 3 3 -1.00000000e+00</_>
     <_>10 11 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 3 2 7 -1.00000000e+00</_>
     <_>13 3 1 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 10 5 2 -1.00000000e+00</_>
     <_>1 11 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 10 2 6 -1.00000000e+00</_>
     <_>17 10 1 3 2.00000000e+00</_>
     <_>18 13 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 11 5 2 -1.00000000e+00</_>
     <_>5 12 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 6 8 10 -1.00000000e+00</_>
     <_>1 6 4 5 2.00000000e+00</_>
     <_>5 11 4 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 7 4 10 -1.00000000e+00</_>
     <_>2 12 4 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 9 15 -1.00000000e+00</_>
     <_>2 5 9 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 7 9 2 -1.00000000e+00</_>
     <_>3 8 9 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 4 3 12 -1.00000000e+00</_>
     <_>13 4 1 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 11 3 3 -1.00000000e+00</_>
     <_>13 12 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 7 2 8 -1.00000000e+00</_>
     <_>13 7 1 4 2.00000000e+00</_>
     <_>14 11 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 6 18 -1.00000000e+00</_>
     <_>5 0 3 18 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 6 10 3 -1.00000000e+00</_>
     <_>5 7 10 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 10 3 1 -1.00000000e+00</_>
     <_>6 10 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 10 2 4 -1.00000000e+00</_>
     <_>15 10 1 2 2.00000000e+00</_>
     <_>16 12 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 12 3 3 -1.00000000e+00</_>
     <_>5 12 1 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 3 18 9 -1.00000000e+00</_>
     <_>7 3 6 9 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 11 4 6 -1.00000000e+00</_>
     <_>14 13 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 0 6 18 -1.00000000e+00</_>
     <_>15 0 2 18 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 9 3 -1.00000000e+00</_>
     <_>4 15 3 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 15 6 2 -1.00000000e+00</_>
     <_>5 15 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 4 6 -1.00000000e+00</_>
     <_>9 5 2 3 2.00000000e+00</_>
     <_>11 8 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 16 6 -1.00000000e+00</_>
     <_>2 0 8 3 2.00000000e+00</_>
     <_>10 3 8 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 16 5 2 -1.00000000e+00</_>
     <_>4 17 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 9 4 7 -1.00000000e+00</_>
     <_>18 9 2 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 0 20 1 -1.00000000e+00</_>
     <_>10 0 10 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 11 2 4 -1.00000000e+00</_>
     <_>2 11 1 2 2.00000000e+00</_>
     <_>3 13 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 1 12 6 -1.00000000e+00</_>
     <_>4 3 12 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 17 3 -1.00000000e+00</_>
     <_>0 16 17 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 9 4 3 -1.00000000e+00</_>
     <_>13 10 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 7 10 10 -1.00000000e+00</_>
     <_>10 7 5 10 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 2 4 -1.00000000e+00</_>
     <_>4 10 1 2 2.00000000e+00</_>
     <_>5 12 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 11 3 3 -1.00000000e+00</_>
     <_>3 12 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 2 20 16 -1.00000000e+00</_>
     <_>0 2 10 8 2.00000000e+00</_>
     <_>10 10 10 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 14 12 2 -1.00000000e+00</_>
     <_>13 14 6 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 12 7 -1.00000000e+00</_>
     <_>8 10 4 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 9 12 8 -1.00000000e+00</_>
     <_>9 9 6 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 13 6 4 -1.00000000e+00</_>
     <_>1 15 6 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 4 9 3 -1.00000000e+00</_>
     <_>6 5 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 9 6 1 -1.00000000e+00</_>
     <_>7 9 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 1 1 14 -1.00000000e+00</_>
     <_>14 8 1 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 6 2 10 -1.00000000e+00</_>
     <_>12 6 1 5 2.00000000e+00</_>
     <_>13 11 1 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 3 9 15 -1.00000000e+00</_>
     <_>14 8 3 5 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 14 17 3 -1.00000000e+00</_>
     <_>0 15 17 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 18 2 -1.00000000e+00</_>
     <_>1 16 18 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 3 18 13 -1.00000000e+00</_>
     <_>7 3 6 13 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 16 7 2 -1.00000000e+00</_>
     <_>9 17 7 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 0 6 1 -1.00000000e+00</_>
     <_>16 0 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 11 4 2 -1.00000000e+00</_>
     <_>7 12 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 11 6 2 -1.00000000e+00</_>
     <_>13 12 6 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 4 6 12 -1.00000000e+00</_>
     <_>14 8 6 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 3 8 -1.00000000e+00</_>
     <_>4 14 3 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 10 5 8 -1.00000000e+00</_>
     <_>0 14 5 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 8 6 5 -1.00000000e+00</_>
     <_>4 8 3 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 8 3 4 -1.00000000e+00</_>
     <_>4 10 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 4 4 -1.00000000e+00</_>
     <_>3 10 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 4 3 3 -1.00000000e+00</_>
     <_>11 5 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 16 19 2 -1.00000000e+00</_>
     <_>0 17 19 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 0 8 1 -1.00000000e+00</_>
     <_>15 0 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 2 6 8 -1.00000000e+00</_>
     <_>9 2 3 4 2.00000000e+00</_>
     <_>12 6 3 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 6 3 11 -1.00000000e+00</_>
     <_>5 6 1 11 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 16 15 1 -1.00000000e+00</_>
     <_>10 16 5 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 9 3 3 -1.00000000e+00</_>
     <_>12 10 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 6 1 9 -1.00000000e+00</_>
     <_>11 9 1 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 0 3 14 -1.00000000e+00</_>
     <_>4 7 3 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 5 16 -1.00000000e+00</_>
     <_>3 8 5 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 3 9 -1.00000000e+00</_>
     <_>10 5 1 9 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 8 3 2 -1.00000000e+00</_>
     <_>5 9 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 3 15 8 -1.00000000e+00</_>
     <_>0 7 15 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 3 2 12 -1.00000000e+00</_>
     <_>13 9 2 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 5 10 12 -1.00000000e+00</_>
     <_>6 11 10 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 9 2 -1.00000000e+00</_>
     <_>5 15 9 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 13 18 3 -1.00000000e+00</_>
     <_>0 14 18 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 2 1 16 -1.00000000e+00</_>
     <_>9 10 1 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 15 8 2 -1.00000000e+00</_>
     <_>10 15 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 5 4 10 -1.00000000e+00</_>
     <_>15 10 4 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 6 4 8 -1.00000000e+00</_>
     <_>15 6 2 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 11 2 6 -1.00000000e+00</_>
     <_>17 11 1 3 2.00000000e+00</_>
     <_>18 14 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 4 6 -1.00000000e+00</_>
     <_>9 5 2 3 2.00000000e+00</_>
     <_>11 8 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 7 3 3 -1.00000000e+00</_>
     <_>9 8 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 6 1 -1.00000000e+00</_>
     <_>7 15 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 9 4 7 -1.00000000e+00</_>
     <_>18 9 2 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 5 12 7 -1.00000000e+00</_>
     <_>10 5 4 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 11 6 6 -1.00000000e+00</_>
     <_>0 13 6 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 7 3 10 -1.00000000e+00</_>
     <_>4 7 1 10 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 1 6 2 -1.00000000e+00</_>
     <_>1 1 3 1 2.00000000e+00</_>
     <_>4 2 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 2 4 -1.00000000e+00</_>
     <_>3 8 1 2 2.00000000e+00</_>
     <_>4 10 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 9 4 4 -1.00000000e+00</_>
     <_>12 9 2 2 2.00000000e+00</_>
     <_>14 11 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 1 6 10 -1.00000000e+00</_>
     <_>12 1 2 10 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 16 3 2 -1.00000000e+00</_>
     <_>14 16 1 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 13 12 3 -1.00000000e+00</_>
     <_>5 14 12 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 12 14 6 -1.00000000e+00</_>
     <_>5 15 14 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 4 12 3 -1.00000000e+00</_>
     <_>10 4 6 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 13 9 2 -1.00000000e+00</_>
     <_>4 14 9 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 5 3 11 -1.00000000e+00</_>
     <_>15 5 1 11 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 9 4 3 -1.00000000e+00</_>
     <_>13 10 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 8 3 4 -1.00000000e+00</_>
     <_>13 10 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 11 4 4 -1.00000000e+00</_>
     <_>3 11 2 2 2.00000000e+00</_>
     <_>5 13 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 1 12 6 -1.00000000e+00</_>
     <_>5 1 6 3 2.00000000e+00</_>
     <_>11 4 6 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 4 11 4 -1.00000000e+00</_>
     <_>5 6 11 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 12 16 3 -1.00000000e+00</_>
     <_>4 13 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 12 6 2 -1.00000000e+00</_>
     <_>14 13 6 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 7 4 6 -1.00000000e+00</_>
     <_>5 7 2 3 2.00000000e+00</_>
     <_>7 10 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 12 7 -1.00000000e+00</_>
     <_>8 10 4 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 4 10 13 -1.00000000e+00</_>
     <_>5 4 5 13 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 2 2 3 -1.00000000e+00</_>
     <_>7 2 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 8 6 6 -1.00000000e+00</_>
     <_>1 10 6 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 11 3 -1.00000000e+00</_>
     <_>0 16 11 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 0 2 18 -1.00000000e+00</_>
     <_>11 0 1 9 2.00000000e+00</_>
     <_>12 9 1 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 8 4 10 -1.00000000e+00</_>
     <_>16 8 2 10 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 2 6 4 -1.00000000e+00</_>
     <_>9 2 2 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 3 3 8 -1.00000000e+00</_>
     <_>1 3 1 8 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 4 8 3 -1.00000000e+00</_>
     <_>4 5 8 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 10 6 2 -1.00000000e+00</_>
     <_>6 11 6 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 12 10 2 -1.00000000e+00</_>
     <_>4 13 10 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 1 3 15 -1.00000000e+00</_>
     <_>9 6 3 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 4 1 10 -1.00000000e+00</_>
     <_>16 9 1 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 4 6 3 -1.00000000e+00</_>
     <_>13 4 3 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 7 3 3 -1.00000000e+00</_>
     <_>9 8 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 8 3 -1.00000000e+00</_>
     <_>5 6 8 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 11 2 4 -1.00000000e+00</_>
     <_>18 11 1 2 2.00000000e+00</_>
     <_>19 13 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 10 2 4 -1.00000000e+00</_>
     <_>15 10 1 2 2.00000000e+00</_>
     <_>16 12 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 6 1 -1.00000000e+00</_>
     <_>7 15 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 1 9 10 -1.00000000e+00</_>
     <_>3 1 3 10 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 7 2 11 -1.00000000e+00</_>
     <_>2 7 1 11 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 1 6 9 -1.00000000e+00</_>
     <_>7 1 3 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 5 2 4 -1.00000000e+00</_>
     <_>14 5 1 2 2.00000000e+00</_>
     <_>15 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 5 2 4 -1.00000000e+00</_>
     <_>14 5 1 2 2.00000000e+00</_>
     <_>15 7 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 10 5 8 -1.00000000e+00</_>
     <_>0 14 5 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 8 1 -1.00000000e+00</_>
     <_>6 0 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 3 6 -1.00000000e+00</_>
     <_>12 7 3 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 10 19 4 -1.00000000e+00</_>
     <_>1 12 19 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 9 4 9 -1.00000000e+00</_>
     <_>4 12 4 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 3 6 -1.00000000e+00</_>
     <_>12 7 3 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 0 9 6 -1.00000000e+00</_>
     <_>9 2 3 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 13 12 3 -1.00000000e+00</_>
     <_>3 14 12 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 10 3 3 -1.00000000e+00</_>
     <_>13 11 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 6 18 -1.00000000e+00</_>
     <_>3 0 2 18 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 2 2 -1.00000000e+00</_>
     <_>6 14 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 14 8 3 -1.00000000e+00</_>
     <_>6 14 4 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 2 5 16 -1.00000000e+00</_>
     <_>8 10 5 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 15 2 3 -1.00000000e+00</_>
     <_>8 15 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 18 16 -1.00000000e+00</_>
     <_>2 0 9 8 2.00000000e+00</_>
     <_>11 8 9 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 0 18 18 -1.00000000e+00</_>
     <_>0 0 9 9 2.00000000e+00</_>
     <_>9 9 9 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 12 6 3 -1.00000000e+00</_>
     <_>5 13 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 8 5 6 -1.00000000e+00</_>
     <_>13 10 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 0 11 6 -1.00000000e+00</_>
     <_>5 2 11 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 16 9 1 -1.00000000e+00</_>
     <_>4 16 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 2 6 3 -1.00000000e+00</_>
     <_>2 3 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 14 10 3 -1.00000000e+00</_>
     <_>6 15 10 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 3 4 6 -1.00000000e+00</_>
     <_>11 5 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 5 18 3 -1.00000000e+00</_>
     <_>8 6 6 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 9 2 6 -1.00000000e+00</_>
     <_>15 9 1 3 2.00000000e+00</_>
     <_>16 12 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 2 6 -1.00000000e+00</_>
     <_>3 8 1 3 2.00000000e+00</_>
     <_>4 11 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 14 2 4 -1.00000000e+00</_>
     <_>12 14 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 9 3 4 -1.00000000e+00</_>
     <_>11 9 1 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 14 6 3 -1.00000000e+00</_>
     <_>12 14 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 1 4 2 -1.00000000e+00</_>
     <_>2 1 2 1 2.00000000e+00</_>
     <_>4 2 2 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 9 6 3 -1.00000000e+00</_>
     <_>10 10 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 2 6 3 -1.00000000e+00</_>
     <_>16 2 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 6 2 6 -1.00000000e+00</_>
     <_>3 6 1 3 2.00000000e+00</_>
     <_>4 9 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 2 9 15 -1.00000000e+00</_>
     <_>4 7 3 5 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 7 7 6 -1.00000000e+00</_>
     <_>1 9 7 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 7 14 6 -1.00000000e+00</_>
     <_>10 7 7 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 7 3 -1.00000000e+00</_>
     <_>0 16 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 16 8 2 -1.00000000e+00</_>
     <_>11 17 8 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 10 6 4 -1.00000000e+00</_>
     <_>3 10 3 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 0 10 18 -1.00000000e+00</_>
     <_>5 0 5 18 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 2 1 6 -1.00000000e+00</_>
     <_>10 5 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 9 4 4 -1.00000000e+00</_>
     <_>13 11 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 14 5 3 -1.00000000e+00</_>
     <_>4 15 5 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 10 2 6 -1.00000000e+00</_>
     <_>12 12 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 4 8 11 -1.00000000e+00</_>
     <_>10 4 4 11 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 8 5 6 -1.00000000e+00</_>
     <_>13 10 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 1 9 12 -1.00000000e+00</_>
     <_>12 5 3 4 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 9 3 3 -1.00000000e+00</_>
     <_>11 10 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 4 6 12 -1.00000000e+00</_>
     <_>5 4 2 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 2 19 8 -1.00000000e+00</_>
     <_>1 6 19 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 15 12 1 -1.00000000e+00</_>
     <_>11 15 4 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 15 9 3 -1.00000000e+00</_>
     <_>11 16 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 6 15 12 -1.00000000e+00</_>
     <_>3 12 15 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 3 7 12 -1.00000000e+00</_>
     <_>12 9 7 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 8 8 1 -1.00000000e+00</_>
     <_>16 8 4 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 13 20 3 -1.00000000e+00</_>
     <_>0 14 20 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 12 3 6 -1.00000000e+00</_>
     <_>1 15 3 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 0 6 6 -1.00000000e+00</_>
     <_>14 0 3 3 2.00000000e+00</_>
     <_>17 3 3 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 0 10 2 -1.00000000e+00</_>
     <_>2 0 5 1 2.00000000e+00</_>
     <_>7 1 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 8 3 3 -1.00000000e+00</_>
     <_>12 9 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 0 2 16 -1.00000000e+00</_>
     <_>4 8 2 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 6 8 2 -1.00000000e+00</_>
     <_>7 6 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 8 3 6 -1.00000000e+00</_>
     <_>8 8 1 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 4 6 -1.00000000e+00</_>
     <_>5 5 2 3 2.00000000e+00</_>
     <_>7 8 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 7 5 2 -1.00000000e+00</_>
     <_>11 8 5 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 13 14 -1.00000000e+00</_>
     <_>3 7 13 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 2 3 -1.00000000e+00</_>
     <_>1 16 2 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 0 3 6 -1.00000000e+00</_>
     <_>16 2 1 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 2 2 10 -1.00000000e+00</_>
     <_>9 7 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 1 13 6 -1.00000000e+00</_>
     <_>7 3 13 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 13 2 5 -1.00000000e+00</_>
     <_>19 13 1 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 16 16 2 -1.00000000e+00</_>
     <_>10 16 8 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 14 6 3 -1.00000000e+00</_>
     <_>8 14 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 13 3 4 -1.00000000e+00</_>
     <_>17 15 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 4 9 -1.00000000e+00</_>
     <_>14 5 2 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 3 1 -1.00000000e+00</_>
     <_>10 5 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 10 3 3 -1.00000000e+00</_>
     <_>7 11 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 4 9 12 -1.00000000e+00</_>
     <_>3 8 3 4 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 14 4 2 -1.00000000e+00</_>
     <_>11 14 2 1 2.00000000e+00</_>
     <_>13 15 2 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 12 7 3 -1.00000000e+00</_>
     <_>7 13 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 2 6 6 -1.00000000e+00</_>
     <_>10 2 2 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 13 7 3 -1.00000000e+00</_>
     <_>7 14 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 10 12 7 -1.00000000e+00</_>
     <_>8 10 4 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 11 4 5 -1.00000000e+00</_>
     <_>12 11 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 3 2 8 -1.00000000e+00</_>
     <_>18 3 1 4 2.00000000e+00</_>
     <_>19 7 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 11 6 3 -1.00000000e+00</_>
     <_>5 12 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 1 3 6 -1.00000000e+00</_>
     <_>10 1 1 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 7 8 11 -1.00000000e+00</_>
     <_>16 7 4 11 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 12 4 5 -1.00000000e+00</_>
     <_>16 12 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 2 6 9 -1.00000000e+00</_>
     <_>2 5 6 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 2 6 -1.00000000e+00</_>
     <_>3 8 1 3 2.00000000e+00</_>
     <_>4 11 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 1 4 8 -1.00000000e+00</_>
     <_>0 1 2 4 2.00000000e+00</_>
     <_>2 5 2 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 7 4 3 -1.00000000e+00</_>
     <_>4 7 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 11 19 2 -1.00000000e+00</_>
     <_>1 12 19 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 11 7 6 -1.00000000e+00</_>
     <_>1 14 7 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 4 4 12 -1.00000000e+00</_>
     <_>13 4 2 12 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 3 20 14 -1.00000000e+00</_>
     <_>0 10 20 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 14 6 3 -1.00000000e+00</_>
     <_>8 14 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 5 3 2 -1.00000000e+00</_>
     <_>11 5 1 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 0 3 6 -1.00000000e+00</_>
     <_>12 2 1 2 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 11 1 6 -1.00000000e+00</_>
     <_>15 14 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 14 10 3 -1.00000000e+00</_>
     <_>6 15 10 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 14 7 -1.00000000e+00</_>
     <_>10 8 7 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 9 3 6 -1.00000000e+00</_>
     <_>18 9 1 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 9 5 3 -1.00000000e+00</_>
     <_>2 10 5 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 6 12 8 -1.00000000e+00</_>
     <_>6 6 4 8 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 5 3 4 -1.00000000e+00</_>
     <_>5 7 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1.00000000e+00</_>
     <_>8 7 2 2 2.00000000e+00</_>
     <_>10 9 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 3 9 15 -1.00000000e+00</_>
     <_>14 8 3 5 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 8 3 6 -1.00000000e+00</_>
     <_>8 8 1 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 3 3 12 -1.00000000e+00</_>
     <_>4 3 1 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 10 6 6 -1.00000000e+00</_>
     <_>7 10 2 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 0 6 18 -1.00000000e+00</_>
     <_>7 0 3 9 2.00000000e+00</_>
     <_>10 9 3 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 16 2 1 -1.00000000e+00</_>
     <_>10 16 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 4 3 4 -1.00000000e+00</_>
     <_>10 6 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 16 8 2 -1.00000000e+00</_>
     <_>11 17 8 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 1 4 6 -1.00000000e+00</_>
     <_>12 3 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 15 16 3 -1.00000000e+00</_>
     <_>2 16 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 12 3 2 -1.00000000e+00</_>
     <_>16 13 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 8 3 8 -1.00000000e+00</_>
     <_>15 8 1 8 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 3 2 6 -1.00000000e+00</_>
     <_>12 3 1 3 2.00000000e+00</_>
     <_>13 6 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 10 4 6 -1.00000000e+00</_>
     <_>16 12 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 15 3 3 -1.00000000e+00</_>
     <_>9 16 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 3 3 3 -1.00000000e+00</_>
     <_>6 4 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 9 15 -1.00000000e+00</_>
     <_>6 5 3 5 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 1 10 4 -1.00000000e+00</_>
     <_>6 3 10 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 4 3 2 -1.00000000e+00</_>
     <_>8 5 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 14 2 2 -1.00000000e+00</_>
     <_>19 14 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 13 4 4 -1.00000000e+00</_>
     <_>8 15 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 1 2 6 -1.00000000e+00</_>
     <_>6 1 1 3 2.00000000e+00</_>
     <_>7 4 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 14 17 3 -1.00000000e+00</_>
     <_>3 15 17 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 18 9 -1.00000000e+00</_>
     <_>7 3 6 3 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 2 18 8 -1.00000000e+00</_>
     <_>7 2 6 8 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 12 6 3 -1.00000000e+00</_>
     <_>13 12 2 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 15 3 -1.00000000e+00</_>
     <_>5 16 15 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 5 2 12 -1.00000000e+00</_>
     <_>2 11 2 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 11 4 6 -1.00000000e+00</_>
     <_>6 11 2 3 2.00000000e+00</_>
     <_>8 14 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 14 9 3 -1.00000000e+00</_>
     <_>4 14 3 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 8 3 6 -1.00000000e+00</_>
     <_>8 8 1 6 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 2 5 6 -1.00000000e+00</_>
     <_>3 4 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 1 8 4 -1.00000000e+00</_>
     <_>6 1 4 2 2.00000000e+00</_>
     <_>10 3 4 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 15 9 3 -1.00000000e+00</_>
     <_>3 15 3 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 15 3 -1.00000000e+00</_>
     <_>5 16 15 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 2 7 15 -1.00000000e+00</_>
     <_>0 7 7 5 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 9 5 6 -1.00000000e+00</_>
     <_>2 11 5 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 6 6 6 -1.00000000e+00</_>
     <_>2 8 6 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 8 18 8 -1.00000000e+00</_>
     <_>10 8 9 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 4 4 14 -1.00000000e+00</_>
     <_>8 11 4 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 9 2 6 -1.00000000e+00</_>
     <_>9 11 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 13 12 2 -1.00000000e+00</_>
     <_>4 14 12 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 11 3 3 -1.00000000e+00</_>
     <_>15 12 3 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>14 5 2 11 -1.00000000e+00</_>
     <_>15 5 1 11 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 12 3 3 -1.00000000e+00</_>
     <_>10 13 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 5 18 7 -1.00000000e+00</_>
     <_>8 5 6 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 3 6 10 -1.00000000e+00</_>
     <_>15 3 3 10 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 4 4 10 -1.00000000e+00</_>
     <_>12 4 2 5 2.00000000e+00</_>
     <_>14 9 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 2 4 6 -1.00000000e+00</_>
     <_>5 2 2 3 2.00000000e+00</_>
     <_>7 5 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 10 6 3 -1.00000000e+00</_>
     <_>5 11 2 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 3 3 7 -1.00000000e+00</_>
     <_>6 3 1 7 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 14 9 2 -1.00000000e+00</_>
     <_>10 14 3 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 14 7 3 -1.00000000e+00</_>
     <_>10 15 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 14 12 3 -1.00000000e+00</_>
     <_>4 15 12 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 1 6 14 -1.00000000e+00</_>
     <_>12 8 6 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 3 2 6 -1.00000000e+00</_>
     <_>4 3 1 3 2.00000000e+00</_>
     <_>5 6 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 0 14 18 -1.00000000e+00</_>
     <_>3 0 7 9 2.00000000e+00</_>
     <_>10 9 7 9 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>17 0 1 8 -1.00000000e+00</_>
     <_>17 4 1 4 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 9 3 -1.00000000e+00</_>
     <_>1 16 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 6 3 12 -1.00000000e+00</_>
     <_>13 12 3 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 15 3 1 -1.00000000e+00</_>
     <_>8 15 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 9 2 6 -1.00000000e+00</_>
     <_>4 9 1 3 2.00000000e+00</_>
     <_>5 12 1 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 8 4 10 -1.00000000e+00</_>
     <_>4 8 2 5 2.00000000e+00</_>
     <_>6 13 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 3 10 -1.00000000e+00</_>
     <_>3 13 3 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 2 1 14 -1.00000000e+00</_>
     <_>10 9 1 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 6 4 4 -1.00000000e+00</_>
     <_>10 6 2 2 2.00000000e+00</_>
     <_>12 8 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 0 3 16 -1.00000000e+00</_>
     <_>12 8 3 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 1 7 2 -1.00000000e+00</_>
     <_>6 2 7 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 11 4 6 -1.00000000e+00</_>
     <_>2 11 2 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 9 4 6 -1.00000000e+00</_>
     <_>2 9 2 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 6 3 2 -1.00000000e+00</_>
     <_>10 7 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 0 9 12 -1.00000000e+00</_>
     <_>13 4 3 4 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 2 4 4 -1.00000000e+00</_>
     <_>11 2 2 2 2.00000000e+00</_>
     <_>13 4 2 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 14 18 3 -1.00000000e+00</_>
     <_>10 14 9 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 0 6 2 -1.00000000e+00</_>
     <_>3 0 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 3 3 -1.00000000e+00</_>
     <_>10 6 1 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 14 2 2 -1.00000000e+00</_>
     <_>6 14 1 1 2.00000000e+00</_>
     <_>7 15 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 6 1 -1.00000000e+00</_>
     <_>4 0 3 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 12 3 6 -1.00000000e+00</_>
     <_>13 15 3 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 13 16 3 -1.00000000e+00</_>
     <_>0 14 16 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 10 8 7 -1.00000000e+00</_>
     <_>16 10 4 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 14 2 2 -1.00000000e+00</_>
     <_>19 14 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 9 3 3 -1.00000000e+00</_>
     <_>11 9 1 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 6 3 12 -1.00000000e+00</_>
     <_>14 6 1 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 9 3 3 -1.00000000e+00</_>
     <_>11 9 1 3 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 6 3 12 -1.00000000e+00</_>
     <_>14 6 1 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 16 12 2 -1.00000000e+00</_>
     <_>9 16 6 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 4 5 6 -1.00000000e+00</_>
     <_>5 7 5 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>15 10 3 4 -1.00000000e+00</_>
     <_>15 12 3 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 0 9 15 -1.00000000e+00</_>
     <_>7 5 3 5 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 5 8 10 -1.00000000e+00</_>
     <_>6 10 8 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 4 2 6 -1.00000000e+00</_>
     <_>1 4 1 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 15 12 3 -1.00000000e+00</_>
     <_>5 16 12 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 15 9 3 -1.00000000e+00</_>
     <_>1 16 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>19 8 1 2 -1.00000000e+00</_>
     <_>19 9 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 15 3 1 -1.00000000e+00</_>
     <_>8 15 1 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 8 3 9 -1.00000000e+00</_>
     <_>10 8 1 9 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>9 5 3 9 -1.00000000e+00</_>
     <_>10 8 1 3 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 1 7 3 -1.00000000e+00</_>
     <_>7 2 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 3 2 6 -1.00000000e+00</_>
     <_>8 6 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 2 19 16 -1.00000000e+00</_>
     <_>0 10 19 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 8 2 10 -1.00000000e+00</_>
     <_>1 8 1 10 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 5 4 6 -1.00000000e+00</_>
     <_>12 7 4 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>16 2 3 16 -1.00000000e+00</_>
     <_>17 2 1 16 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 3 18 14 -1.00000000e+00</_>
     <_>2 3 9 7 2.00000000e+00</_>
     <_>11 10 9 7 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 14 2 2 -1.00000000e+00</_>
     <_>19 14 1 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 13 2 2 -1.00000000e+00</_>
     <_>3 13 1 1 2.00000000e+00</_>
     <_>4 14 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 8 2 8 -1.00000000e+00</_>
     <_>14 8 1 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 4 9 9 -1.00000000e+00</_>
     <_>5 7 3 3 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 11 3 6 -1.00000000e+00</_>
     <_>5 13 3 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 4 2 6 -1.00000000e+00</_>
     <_>7 6 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 6 3 12 -1.00000000e+00</_>
     <_>4 6 1 12 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 1 12 15 -1.00000000e+00</_>
     <_>12 6 4 5 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>11 9 9 3 -1.00000000e+00</_>
     <_>14 10 3 1 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 14 13 4 -1.00000000e+00</_>
     <_>0 16 13 2 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 14 7 3 -1.00000000e+00</_>
     <_>1 15 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>2 12 3 6 -1.00000000e+00</_>
     <_>2 14 3 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>0 5 15 3 -1.00000000e+00</_>
     <_>0 6 15 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>4 6 4 10 -1.00000000e+00</_>
     <_>4 6 2 5 2.00000000e+00</_>
     <_>6 11 2 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 6 2 8 -1.00000000e+00</_>
     <_>6 6 1 8 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>13 6 3 12 -1.00000000e+00</_>
     <_>13 12 3 6 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>18 2 2 2 -1.00000000e+00</_>
     <_>18 2 1 1 2.00000000e+00</_>
     <_>19 3 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 2 4 6 -1.00000000e+00</_>
     <_>5 2 2 3 2.00000000e+00</_>
     <_>7 5 2 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 9 6 2 -1.00000000e+00</_>
     <_>8 9 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 6 6 12 -1.00000000e+00</_>
     <_>9 6 3 12 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 2 10 10 -1.00000000e+00</_>
     <_>5 2 5 5 2.00000000e+00</_>
     <_>10 7 5 5 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 0 7 12 -1.00000000e+00</_>
     <_>5 4 7 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 0 4 2 -1.00000000e+00</_>
     <_>1 0 2 1 2.00000000e+00</_>
     <_>3 1 2 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>1 14 7 3 -1.00000000e+00</_>
     <_>1 15 7 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 14 9 3 -1.00000000e+00</_>
     <_>5 15 9 1 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 11 14 6 -1.00000000e+00</_>
     <_>6 14 14 3 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>6 9 6 2 -1.00000000e+00</_>
     <_>8 9 2 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>3 8 12 9 -1.00000000e+00</_>
     <_>7 8 4 9 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>5 6 9 9 -1.00000000e+00</_>
     <_>8 9 3 3 9.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>7 14 9 2 -1.00000000e+00</_>
     <_>10 14 3 2 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>8 13 6 4 -1.00000000e+00</_>
     <_>10 13 2 4 3.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>12 8 2 2 -1.00000000e+00</_>
     <_>12 8 1 1 2.00000000e+00</_>
     <_>13 9 1 1 2.00000000e+00</_>
    </rects>
   </_>
   <_>
    <rects>
     <_>10 2 1 14 -1.00000000e+00</_>
     <_>10 9 1 7 2.00000000e+00</_>
    </rects>
   </_>
  </features>
 </cascade>
 <shadowLift>1.60000000e+01</shadowLift>
</opencv_storage>
