# Where data/ comes from: public GitHub repositories, each pinned to a commit. docs/data.md gives credits and terms.
# `only` is a regular expression that picks files by their path below `from`.
Paulkie99/imm-jhse:
  commit: 506ce0f34327d117e5f1df40fbecdc75b14c97ca
  files:
  - from: det_results/dance/val
    to: dancetrack/detections/yolox
    only: ^dancetrack(0004|0005|0010|0014|0019|0025|0030|0034|0041|0043|0058|0063|0073|0077|0081|0090|0097)
GerardMaggiolino/Deep-OC-SORT:
  commit: 6bb51d027b137233f5c520b6fcc4f2ae387a6ba9
  files:
  - from: results/gt/DANCE-val
    to: dancetrack/truth
    only: ^dancetrack(0004|0005|0010|0014|0019|0025|0030|0034|0041|0043|0058|0063|0073|0077|0081|0090|0097)
MathLee/EOR-VOS:
  commit: 1bde4d5f936304c5ad69e301956e9d65082dfbc8
  files:
  - from: DAVIS
    to: davis
    only: ^(JPEGImages|Annotations)/480p/(blackswan|car-roundabout|dog|drift-chicane|drift-straight|libby|parkour)/
songzhuoran/video-block-based-acc:
  commit: d56ec8c0736865b4ffc991db3b6adb9e42e3f08d
  files:
  - from: davis2016/data
    to: davis/JPEGImages/480p
    only: ^(boat|bus|dog-agility|drift-turn|elephant|mallard-fly|rollerblade|soccerball)/
  - from: davis2016/annotation
    to: davis/Annotations/480p
    only: ^(boat|bus|dog-agility|drift-turn|elephant|mallard-fly|rollerblade|soccerball)/
msracver/Deep-Feature-Flow:
  commit: 297293cbe728f817b62c82d3abfbd226300086ef
  files:
  - from: demo/ILSVRC2015_val_00007010
    to: imagenet-vid/frames/ILSVRC2015_val_00007010
AlbertoSabater/Robust-and-efficient-post-processing-for-video-object-detection:
  commit: 7591ea7f6ff3e34c11a5fab0d723c8a4934edd22
  files:
  - from: demos/Flow-Guided-Feature-Aggregation/data/ILSVRC2015/ImageSets/VID_val_videos.txt
    to: imagenet-vid/VID_val_videos.txt
  - from: ObjectDetection_mAP_by_motion/imagenet_vid_groundtruth_motion_iou.mat
    to: imagenet-vid/motion_iou.mat
songzhuoran/video-frame-based-acc:
  commit: e3cfb7b01615b9fb7820e021aa33695e0128ec0a
  files:
  - from: final_nms_result.txt
    to: imagenet-vid/sparse_detections.txt
zfchenUnique/VID-Sentence:
  commit: 89c8091b0cbcfba3c92586d2a5b8ce6841d0b228
  files:
  - from: data/ILSVRC/Annotations/VID/tubeGt
    to: imagenet-vid/truth
    only: (?<!train_00180000)\.js$
xinshuoweng/AB3DMOT:
  commit: 61f3bd72574093e367916c757b4747ca445f978c
  files:
  - from: data/KITTI/detection/pointrcnn_Car_val
    to: kitti/detections/pointrcnn/Car
    only: ^(0000|0002|0003|0005|0006|0007|0009|0010|0012|0014|0015|0017|0019|0020)
  - from: data/KITTI/detection/pointrcnn_Cyclist_val
    to: kitti/detections/pointrcnn/Cyclist
    only: ^(0000|0002|0003|0005|0006|0007|0009|0010|0012|0014|0015|0017|0019|0020)
  - from: data/KITTI/detection/pointrcnn_Pedestrian_val
    to: kitti/detections/pointrcnn/Pedestrian
    only: ^(0000|0002|0003|0005|0006|0007|0009|0010|0012|0014|0015|0017|0019|0020)
  - from: scripts/KITTI/label
    to: kitti/truth
    only: ^(0000|0002|0003|0005|0006|0007|0009|0010|0012|0014|0015|0017|0019|0020)
wangxiyang2022/DeepFusionMOT:
  commit: 832ab540c4ebe19385fff6c755da579bf3a8eac8
  files:
  - from: data/detections/2D/yolov3/train/Car
    to: kitti/detections/yolov3/Car
    only: ^(0000|0002|0003|0005|0006|0007|0009|0010|0012|0014|0015|0017|0019|0020)
  - from: data/detections/2D/yolox/train/Car_无阈值
    to: kitti/detections/yolox/Car
    only: ^(0000|0002|0003|0005|0006|0007|0009|0010|0012|0014|0015|0017|0019|0020)
  - from: data/detections/2D/yolox_train/train/Pedestrian
    to: kitti/detections/yolox/Pedestrian
    only: ^(0000|0002|0003|0005|0006|0007|0009|0010|0012|0014|0015|0017|0019|0020)
abewley/sort:
  commit: 2236dff5019565958b84df7d871d41cc1db58ac7
  files:
  - from: data/train
    to: mot15/detections/frcnn
    only: ^(TUD-|ETH-Sunnyday|PETS09)
JCLArriaga5/MOT15-Detectron2-Sort-DeepSort:
  commit: 7e336a089850565b562c566c1dafe994ddc7c5e5
  files:
  - from: dataset/train
    to: mot15/frames
    only: img1/
imzhangyd/TrackEval-pedes:
  commit: 73a6298344c6905d9c5cffe3d761efb5bb6b1fd5
  files:
  - from: data/gt/mot_challenge/MOT15-train
    to: mot15/truth
    only: ^(TUD-|ETH-Sunnyday|PETS09).*(gt.txt|seqinfo.ini)
  - from: data/gt/mot_challenge/MOT17-train
    to: mot17/truth
    only: FRCNN/(gt/gt.txt|seqinfo.ini)
LCA-CI-fix-benchmark/yolo_tracking:
  commit: 812246a121feb32aa6820052c66ca6ad687f5e1a
  files:
  - from: assets/MOT17-mini/train
    to: mot17/detections/frcnn
    only: det/det.txt
corfyi/UCMCTrack:
  commit: 7851a49078a6666725d1bda670f0046fcc0d715f
  files:
  - from: det_results/mot17/yolox_x_ablation
    to: mot17/detections/yolox
mila564/traffic-sign-detector:
  commit: 7cc89c92b9f204b71e6e09144e85f3d583ed958b
  files:
  - from: train_jpg
    to: signs/gtsdb/background
    only: ^(00001|00019|00038|00052|00066|00086|00101|00117|00133|00150|00163|00180|00200|00216|00233|00247|00263|00280|00295|00315|00328|00341|00354|00368|00380|00395|00411|00428|00442|00462|00474|00487|00501|00516|00528|00540|00553|00569|00581|00593)
  - from: train_jpg/gt.txt
    to: signs/gtsdb/gt.txt
  - from: train_jpg
    to: signs/gtsdb/test
    only: ^(00000|00003|00011|00014|00017|00020|00022|00023|00031|00034|00047|00054|00070|00071|00075|00076|00078|00079|00099|00100|00105|00106|00119|00129|00132|00136|00146|00147|00160|00164|00168|00172|00183|00188|00191|00194|00197|00199|00207|00208|00221|00224|00229|00230|00239|00254|00257|00258|00266|00272|00276|00281|00294|00297|00300|00301|00306|00307|00316|00338|00356|00362|00387|00393|00400|00406|00417|00418|00423|00426|00440|00443|00450|00451|00453|00455|00481|00492|00507|00508|00544|00554|00564|00567)
DmAlexx/GTSDB_Inspection:
  commit: bd5e5d6bf6bdf25c9be6ca03e024bbcddf30a8f1
  files:
  - from: data/Train
    to: signs/gtsrb/Train
    only: ^(11|18|19|2[0-9]|30|31)/.*[49]\.png$
  - from: data/Train.csv
    to: signs/gtsrb/Train.csv
Darkwolf520/TrafficSignDetection:
  commit: 648a2b7de2a6d327ba19cc96693f8d84ebb86d8e
  files:
  - from: Assets
    to: signs/video
    only: ^SH1[13]\.mp4$
udacity/CarND-LaneLines-P1:
  commit: ce5681be7ef8140560c0e464ef2da611e40b4fc9
  files:
  - from: test_videos
    to: signs/video
    only: ^solidWhiteRight\.mp4$
