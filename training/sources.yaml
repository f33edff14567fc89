# Where gather_data.py finds the training data. The recipes' model cards name its makers and terms.
#
# to:           the folder under DATA
# repository:   OWNER/NAME on GitHub, or a git URL
# path:         files in that commit; * is any text, and {name} names the file that is written
# names:        which to take, or {our name: theirs}; by default all but those that `exclude` matches
# suffix:       .jpg by default; .png makes a mask, whose values are kept
# longest_side: 1024 by default; null keeps the size
# copy:         true writes the bytes as they are
# windows:      parts of one picture, as [left, top, right, bottom] in its pixels
# frames:       of one video, as {name: [their numbers]}
# grids:        stitched tiles, as [{x}, {y}, columns, rows]. Neighbours' numbers differ by `step`,
#               {n} counts the tiles from 1, and a `sparse` grid may lack some.
# polygons:     a GeoJSON file to paint as each grid's mask: the tiles' `zoom`, the property (`key`)
#               that `classes` maps to values, and the value of the `background`
version: 1

sources:
  - to: flights/train/chia
    repository: angoca/Aqua-Residencial-La-Primavera-Chia-Cundinamarca
    commit: "ddc949eb48009bd65c02eccb17a56d180ced39aa"
    path: "Drone/Fotos/{name}.JPG"
    suffix: .JPG
    names:
      [DJI_0016, DJI_0017, DJI_0018, DJI_0019, DJI_0020, DJI_0046, DJI_0047, DJI_0048, DJI_0049,
       DJI_0050, DJI_0058, DJI_0110, DJI_0113, DJI_0114, DJI_0115, DJI_0116, DJI_0117, DJI_0118,
       DJI_0119, DJI_0120, DJI_0121, DJI_0122, DJI_0123, DJI_0190, DJI_0191, DJI_0211, DJI_0294,
       DJI_0295, DJI_0296, DJI_0297, DJI_0298, DJI_0299, DJI_0311, DJI_0312, DJI_0313, DJI_0315,
       DJI_0316, DJI_0317, DJI_0319, DJI_0320, DJI_0321, DJI_0322, DJI_0323, DJI_0329, DJI_0330,
       DJI_0331, DJI_0333, DJI_0334, DJI_0335, DJI_0336, DJI_0337, DJI_0338, DJI_0339, DJI_0340,
       DJI_0341, DJI_0342, DJI_0343, DJI_0344, DJI_0345, DJI_0355, DJI_0356, DJI_0359, DJI_0360]
  - to: flights/train/copr
    repository: OpenDroneMap/odm_data_copr
    commit: "97cd18478ca1885f5713a11bf98d4bf96308b399"
    path: "images/{name}.jpg"
    names: [IMG_0022, IMG_0025, IMG_0028, IMG_0031, IMG_0034, IMG_0037, IMG_0043, IMG_0046]
  - to: flights/train/lewis
    repository: OpenDroneMap/odm_data_lewis
    commit: "e3ffe160708611575dcb171a1537ef2b6e8ca68b"
    path: "images/{name}.jpg"
    names:
      [img_4074, img_4078, img_4080, img_4082, img_4084, img_4086, img_4090, img_4092, img_4116,
       img_4120, img_4122, img_4124, img_4126, img_4128, img_4132, img_4152, img_4154, img_4156,
       img_4158, img_4160, img_4162, img_4164, img_4166, img_4172]
  - to: flights/train/seneca
    repository: OpenDroneMap/odm_data_seneca
    commit: "9220acfdca75cc5e2dd6d27fe48550c5ae0877f2"
    path: "images/{name}.jpg"
    names:
      [IMG_0446, IMG_0447, IMG_0448, IMG_0449, IMG_0450, IMG_0451, IMG_0452, IMG_0453, IMG_0454,
       IMG_0455]
  - to: flights/train/thermal
    repository: suojiashun/HIT-UAV-Infrared-Thermal-Dataset
    commit: "f8100db7ce3ab602005dd9f32854bb57d4de9b87"
    path: "normal_xml/JPEGImages/{name}.jpg"
    copy: true
    names:
      ["0_100_30_0_03307", "0_110_60_0_08426", "0_120_80_0_09607", "0_60_40_0_06509",
       "0_70_80_0_06845", "1_100_80_0_06407", "1_110_90_0_05948", "1_120_90_0_06174",
       "1_130_50_0_07223", "1_60_30_0_00076", "1_60_50_0_07426", "1_60_70_0_00571",
       "1_60_90_0_07553", "1_80_30_0_01145", "1_90_50_0_01473"]
  - to: scenes/dubai
    repository: Kaarti22/satellite-imagery
    commit: "4943c52893442a9547e0f36fc69c354bd3244e95"
    path: "*/Tile {x}/images/image_part_00{n}.jpg"
    step: 0
    longest_side: 2600
    grids:
      {tile1: [1, 0, 3, 3], tile2: [2, 0, 3, 3], tile3: [3, 0, 3, 3], tile4: [4, 0, 3, 3],
       tile5: [5, 0, 3, 3], tile6: [6, 0, 3, 3], tile7: [7, 0, 3, 3], tile8: [8, 0, 3, 3]}
  - &harvey
    to: scenes/harvey
    repository: JenAlchimowicz/Semantic-segmentation-with-PyTorch-Satellite-Imagery
    commit: "b1548f1c4861d430d23952b1ae0e869fd4e72c4d"
    path: "example_data/train_images/{name}.jpg"
    names: ["6411", "6703", "7677"]
    longest_side: 2000
  - <<: *harvey
    path: "example_data/train_masks/{name}.png"
    suffix: .png
  - &hot
    to: scenes/hot
    repository: hotosm/fAIr-utilities
    commit: "61f15156c4d399be9068ea1fa3e9b85915345076"
    longest_side: null
    sparse: true
    path: "ramp-data/TRAIN/HOTOSM/2/data/1/OAM-{x}-{y}-20.png"
    polygons: {path: "ramp-data/TRAIN/HOTOSM/2/data/1/labels.geojson", zoom: 20}
    grids: {zanzibar1: [638584, 541920, 16, 8], zanzibar2: [638586, 541990, 14, 4]}
  - <<: *hot
    path: "ramp-data/TRAIN/HOTOSM/2/data/2/OAM-{x}-{y}-20.png"
    polygons: {path: "ramp-data/TRAIN/HOTOSM/2/data/2/labels.geojson", zoom: 20}
    grids: {kampala1: [619224, 523264, 6, 4], kampala2: [619212, 523272, 2, 2]}
  - <<: *hot
    path: "ramp-data/TRAIN/HOTOSM/2/data/3/OAM-{x}-{y}-20.png"
    polygons: {path: "ramp-data/TRAIN/HOTOSM/2/data/3/labels.geojson", zoom: 20}
    grids: {banepa1: [773436, 440504, 4, 4], banepa2: [773394, 440526, 4, 4]}
  - <<: *hot
    path: "ramp-data/TRAIN/HOTOSM/2/data/4/OAM-{x}-{y}-20.png"
    polygons: {path: "ramp-data/TRAIN/HOTOSM/2/data/4/labels.geojson", zoom: 20}
    grids: {catanduanes1: [886242, 483186, 2, 4], catanduanes2: [886232, 483190, 4, 2]}
  - <<: *hot
    path: "ramp-data/TRAIN/HOTOSM/2/data/5/OAM-{x}-{y}-20.png"
    polygons: {path: "ramp-data/TRAIN/HOTOSM/2/data/5/labels.geojson", zoom: 20}
    grids: {nairobi1: [631784, 528088, 8, 8], nairobi2: [631756, 528100, 8, 4]}
  - <<: *hot
    repository: hotosm/fAIr-models
    commit: "7e4c6102c13ca8db49b4d3affb7f19af5e691096"
    path: "examples/data/banepa/oam/OAM-{x}-{y}-19.tif"
    polygons: null
    longest_side: 5632
    grids: {banepa_town: [386683, 220234, 22, 17]}
  - &lakeside
    to: scenes/lakeside
    repository: nakabeppu/ssd_pytorch-lightning
    commit: "8b0d9798b2ff3ea7b647ede8ccde5829503d5cd6"
    path: "data/*.rf.{name}*.jpg"
    copy: true
    names:
      {DJI_0258_1: "0c4380", DJI_0258_2: c9d347, DJI_0259_1: "605433", DJI_0259_2: df5eb7,
       DJI_0260_1: "0505f2", DJI_0260_2: "8a65e2", DJI_0260_3: "91e0a3", DJI_0261_1: "01b855",
       DJI_0261_2: "4a4237", DJI_0261_3: "59b701", DJI_0261_4: f551cd, DJI_0262_1: "3878c3",
       DJI_0262_2: "47ce7c", DJI_0262_3: "5f24b2", DJI_0262_4: db0ac6, DJI_0263_1: "4dfb61",
       DJI_0263_2: "891835", DJI_0263_3: a41209, DJI_0263_4: d744a2, DJI_0264_1: "1ec1cf",
       DJI_0264_2: "76615b", DJI_0264_3: d0f325, DJI_0265_1: "613e3c", DJI_0265_2: caac4e,
       DJI_0266_1: "775d25", DJI_0266_2: a9f3ef, DJI_0267_1: "646205", DJI_0267_2: db20ca,
       DJI_0268_1: "512037", DJI_0268_2: aac75c, DJI_0269_1: "5f79ce", DJI_0269_2: a6288e,
       DJI_0270_1: "25644c", DJI_0270_2: e34130, DJI_0271_1: "78897a", DJI_0272_1: "44bf79",
       DJI_0273_1: "13abf0", DJI_0273_2: dab313, DJI_0274_1: "0fb53d", DJI_0274_2: "605116",
       DJI_0274_3: ec571b, DJI_0275_1: "88664f", DJI_0275_2: d9ee03, DJI_0276_1: "5b7ace",
       DJI_0277_1: "12152c", DJI_0277_2: "42b035", DJI_0278_1: "0c007d", DJI_0279_1: "16e30e",
       DJI_0279_2: "877395", DJI_0283_1: "28c088", DJI_0285_1: "52b9a1", DJI_0286_1: "1c7c31",
       DJI_0288_1: "073380", DJI_0289_1: "1d4ca6", DJI_0289_2: c63e18, DJI_0290_1: "942b28",
       DJI_0290_2: ae3f96, DJI_0291_1: "9a10ea", DJI_0291_2: efee4c, DJI_0292_1: "0ed74c",
       DJI_0292_2: "7b2c38", DJI_0292_3: cd5a7d, DJI_0292_4: dec31d, DJI_0292_5: f2ba81,
       DJI_0293_1: "76521a", DJI_0293_2: c01af1, DJI_0294_1: "93d3cc", DJI_0295_1: "027a6c",
       DJI_0295_2: "61f5ae", DJI_0296_1: e891aa, DJI_0297_1: "88b54c", DJI_0298_1: "54a70b",
       DJI_0298_2: "7940b3", DJI_0299_1: "42eb3b", DJI_0299_2: ba7841, DJI_0300_1: "5b577f",
       DJI_0300_2: acac73, DJI_0300_3: b19d3c, DJI_0300_4: fc02f9, DJI_0301_1: "088cef",
       DJI_0301_2: "272e77", DJI_0301_3: "73f356", DJI_0301_4: dd3dcd, DJI_0302_1: "7be6cc",
       DJI_0302_2: a0a87d, DJI_0302_3: c711c1, DJI_0302_4: de02ea, DJI_0303_1: "5c0ed8",
       DJI_0303_2: b79a55, DJI_0304_1: "5884ac", DJI_0304_2: a6bf6b, DJI_0304_3: f97d3b,
       DJI_0305_1: "14e8c4", DJI_0305_2: "403019", DJI_0305_3: "676694", DJI_0305_4: "78b442",
       DJI_0305_5: bc5a7a, DJI_0306_1: "685109", DJI_0307_1: "55dab2", DJI_0308_1: "08fef2",
       DJI_0308_2: cbc4a6, DJI_0309_1: "5f7478", DJI_0309_2: ff396b, DJI_0310_1: a46483,
       DJI_0311_1: "3dcfd7", DJI_0311_2: "6e6089", DJI_0311_3: "922497", DJI_0312_1: "544df0",
       DJI_0313_1: "065374", DJI_0313_2: "8e8661", DJI_0314_1: "2b94cb", DJI_0314_2: bc508a,
       DJI_0315_1: "1551cc", DJI_0315_2: "7ed441", DJI_0316_1: "2406ce", DJI_0316_2: "917947",
       DJI_0317_1: "2f8ea5", DJI_0317_2: "9d2bd3", DJI_0318_1: "29cc0d", DJI_0318_2: "4ce2b4",
       DJI_0318_3: ef0d3e, DJI_0319_1: "4f9cb9", DJI_0319_2: "64b1c5", DJI_0319_3: b663cf,
       DJI_0319_4: f55471, DJI_0320_1: "1714d3", DJI_0320_2: "6a59d6", DJI_0320_3: "8b7959",
       DJI_0321_1: "1e4c47", DJI_0321_2: "7c7651", DJI_0321_3: "9c57fe", DJI_0321_4: b6c7d9,
       DJI_0321_5: d1ebb2, DJI_0322_1: "9d6d7d", DJI_0322_2: cc730e, DJI_0322_3: d63b1a,
       DJI_0323_1: "7980b5", DJI_0323_2: ee555c, DJI_0324_1: "2ddd16", DJI_0324_2: "7ccafd",
       DJI_0325_1: "19b37f", DJI_0325_2: e5e0e8, DJI_0326_1: "9d62bc", DJI_0327_1: "04718f",
       DJI_0327_2: "756b92", DJI_0328_1: "41447f", DJI_0328_2: ebfe92, DJI_0329_1: "2c7ee1",
       DJI_0329_2: "6a3501", DJI_0329_3: c889a1, DJI_0329_4: e3ef42, DJI_0330_1: "4e2ba0",
       DJI_0330_2: bcec18, DJI_0331_1: "5f96f3", DJI_0331_2: b0fa26}
  - <<: *lakeside
    path: "data/*.rf.{name}*.xml"
    suffix: .xml
  - to: scenes/morava
    repository: kolibac-legacy/dron-morava
    commit: "4a659654ec18851a0db8adbb8c99c2d1ff49e7d4"
    path: "tiles/21/{x}/{y}.png"
    sparse: true
    longest_side: 5664
    grids: {valley: [1149136, 715508, 50, 59]}
    polygons:
      {path: data.geojson, zoom: 21, key: typ, background: 255, classes: {pole: 0, louka: 1, les: 2,
       zahrada: 3, "řeka": 4, jezero: 4, "slepé rameno": 4, cesta: 5}}
  - to: scenes/naip
    repository: jonathanventura/urban-tree-detection-data
    commit: "78e81bdbb484048472e77cbedd3afb49a6b621c6"
    path: "images/{name}.tif"
    names:
      [claremont_2020_22, claremont_2020_88, long_beach_2020_27, long_beach_2020_34,
       long_beach_2020_67, long_beach_2020_74, palm_springs_2020_27, palm_springs_2020_29,
       palm_springs_2020_36, palm_springs_2020_74, palm_springs_2020_8, riverside_2020_10,
       riverside_2020_12, riverside_2020_76, riverside_2020_89, santa_monica_2020_74]
  - to: scenes/namie
    repository: dronebird/oam_fukushima20170602namie
    commit: "8321ad1a185f025fe74fdb77967121f5899a11b9"
    path: "xyztiles/19/{x}/{y}.png"
    sparse: true
    longest_side: null
    grids: {town: [467464, 203156, 39, 23]}
  - to: scenes/ucmerced
    repository: 527760681/Keras-Remote-sensing-image-retrieval
    commit: "a1b8f0c2db6d34357da235dc6e224299c2159257"
    path: "UCMerced_LandUse/Images/*/{name}.tif"
  - &kit
    to: scenes/vehicles_kit
    repository: jekhor/aerial-cars-dataset
    commit: "d2ed927fe2b06e4794e90d6320152b940808ddd9"
    path: "{name}.png"
    longest_side: null
    names:
      [MOS155, MOS157, MOS159, MOS161, MOS163, MOS165, MOS167, MOS169, MOS171, MOS173, MOS175,
       MOS177, MOS179, MOS75, MOS77, MOS79, MOS81, MOS83, MOS85, MOS87, MOS89, MOS91, MOS93,
       MunichStreet02-MOS75, MunichStreet02-MOS77, MunichStreet02-MOS79, MunichStreet02-MOS81,
       MunichStreet02-MOS83, MunichStreet02-MOS85, MunichStreet02-MOS87, MunichStreet02-MOS89,
       MunichStreet02-MOS91, MunichStreet02-MOS93]
  - <<: *kit
    path: "{name}.txt"
    suffix: .txt
    copy: true
  - &minsk
    to: scenes/vehicles_minsk
    repository: jekhor/aerial-cars-dataset
    commit: "d2ed927fe2b06e4794e90d6320152b940808ddd9"
    path: "{name}.jpg"
    longest_side: 1280
    names:
      [DJI-00760-00001, DJI-00760-00002, DJI-00760-00003, DJI-00760-00013, DJI-00760-00014,
       DJI-00760-00021, DJI-00760-00022, DJI-00760-00023, DJI-00760-00032, DJI-00760-00033,
       DJI-00760-00039, DJI_0005-0018, DJI_0005-0019, DJI_0005-0041, DJI_0005-0070, DJI_0005-0071,
       DJI_0005-0078, DJI_0005-0090, DJI_0005-0099, DJI_0005-0118, DJI_0005-0124, DJI_0005-0127,
       DJI_0005-0147, DJI_0005-0151, DJI_0005-0162, DJI_0005-0165, DJI_0005-0166, DJI_0005-0169,
       DJI_0005-0174, DJI_0005-0175, DJI_0005-0176, DJI_0005-0185, DJI_0005-0186, DJI_0005-0187,
       DJI_0005-0202, DJI_0005-0203, DJI_0005-0204, DJI_0013-0023, DJI_0013-0028, DJI_0013-0036,
       DJI_0013-0041, DJI_0762-00001, DJI_0762-00003, DJI_0762-00013, DJI_0762-00021,
       DJI_0762-00023, DJI_0762-00024, DJI_0762-00031, DJI_0762-00032]
  - <<: *minsk
    path: "{name}.txt"
    suffix: .txt
    copy: true
  - &minsk_photos
    <<: *minsk
    path: "{name}.JPG"
    names: [DJI_0010, DJI_0012, DJI_0019, DJI_0020, DJI_0022, DJI_0028, DJI_0030, DJI_0031]
  - <<: *minsk_photos
    path: "{name}.txt"
    suffix: .txt
    copy: true
  - to: more/aukerman
    repository: OpenDroneMap/odm_data_aukerman
    commit: "4e8031630f4193494c79b1c1d3524108826d1ba9"
    path: aukerman.png
    windows: {aukerman_140_150: [140, 150, 660, 570], aukerman_480_300: [480, 300, 960, 660]}
  - to: more/decatur
    repository: jrleeman/ServoPhotogrammetryMay17
    commit: "041044372ec3036d2bc24c7de818dc6620ccbbce"
    path: "raw_photos/{name}.JPG"
    names: [FHD0097, FHD0099, FHD0411, FHD0434]
  - to: more/finkana
    repository: MaptimeBogota/Fotos-Finkana
    commit: "4cdd584a7073101f8fae36b8f0b2ce4e6b90f79d"
    path: "Drone/Fotos/{name}.JPG"
    names: [DJI_0214]
  - to: more/floodnet
    repository: msbutler/cs205final
    commit: "4236a99301fda6747a4663e86041d963eacf4cd3"
    path: "Train/*/image/{name}.jpg"
    names:
      ["10166", "10566", "10687", "10811", "10817", "10819", "10828", "10836", "10837", "6279",
       "6338", "6359", "6368", "6395", "6397", "6413", "6426", "6430", "6447", "6455", "6458",
       "6459", "6478", "6537", "6540", "6555", "6580", "6586", "6588", "6589", "6595", "6614",
       "6651", "6667", "6693", "6703", "6704", "6707", "6727", "6735", "6747", "6788", "6792",
       "6802", "6832", "6838", "6839", "6842", "6854", "6860", "6914", "6919", "6953", "6955",
       "6960", "6964", "6994", "6997", "7014", "7046", "7064", "7071", "7072", "7077", "7078",
       "7081", "7088", "7103", "7109", "7115", "7121", "7128", "7130", "7144", "7146", "7170",
       "7195", "7199", "7214", "7243", "7261", "7266", "7273", "7282", "7289", "7298", "7321",
       "7331", "7405", "7434", "7463", "7466", "7485", "7546", "7587", "7594", "7643", "7650",
       "7655", "7671", "7682", "7692", "7697", "7711", "7718", "7720", "7749", "7751", "7764",
       "7791", "7801", "7802", "7808", "7815", "7820", "7862", "7867", "7882", "7893", "7905",
       "7909", "7965", "7967", "7979", "7980", "7982", "8009", "8057", "8063", "8074", "8086",
       "8087", "8102", "8137", "8161", "8165", "8185", "8217", "8242", "8264", "8286", "8317",
       "8342", "8350", "8374", "8379", "8387", "8398", "8405", "8408", "8426", "8443", "8472",
       "8473", "8479", "8482", "8488", "8490", "8529", "8538", "8638", "8658", "8775", "8786",
       "8800", "8807", "8859", "8911", "8924", "8940", "8951", "8957", "8971", "9000", "9022",
       "9036", "9040", "9047", "9050", "9080", "9083", "9086", "9093", "9105", "9106", "9162",
       "9345", "9365", "9511", "9722", "9723", "9876", "9925"]
  - to: more/maasvlakte
    repository: robbertj85/verzorgingsplaatsen
    commit: "cb34870a9c9d77da2ec71b41974bebbb2e0c27bf"
    path: "truck-parking-map/public/maasvlakte_analysis/osm_way_{name}_original.png"
    names: ["243466903", "243466917", "243466921", "450553995", "822818454"]
  - to: more/monaco
    repository: MaptimeBogota/Hosteria-Mi-Monaco
    commit: "fca64464fdbd8e3020f170a910f566ae0914c500"
    path: "Drone/Fotos/Parte-1/{name}.JPG"
    names: [DJI_0953]
  - to: more/omachi
    repository: dronebird/oam_saga20190904omachi01
    commit: "b0dea3f57d0bb2fa67fa6472b1f1316cd988ca19"
    path: "xyztile_lowest/20/{x}/{y}.png"
    grids:
      {"903205_421619": [903205, 421619, 4, 3], "903209_421619": [903209, 421619, 4, 3],
       "903209_421622": [903209, 421622, 4, 3], "903213_421620": [903213, 421620, 4, 3],
       "903216_421623": [903216, 421623, 4, 3], "903218_421632": [903218, 421632, 4, 3],
       "903221_421617": [903221, 421617, 4, 3], "903222_421631": [903222, 421631, 4, 3],
       "903222_421637": [903222, 421637, 4, 3], "903225_421617": [903225, 421617, 4, 3],
       "903232_421619": [903232, 421619, 4, 3], "903234_421640": [903234, 421640, 4, 3],
       "903238_421633": [903238, 421633, 4, 3], "903242_421630": [903242, 421630, 4, 3],
       "903242_421636": [903242, 421636, 4, 3], "903246_421627": [903246, 421627, 4, 3],
       "903246_421630": [903246, 421630, 4, 3], "903246_421636": [903246, 421636, 4, 3],
       "903247_421642": [903247, 421642, 4, 3], "903250_421633": [903250, 421633, 4, 3],
       "903254_421631": [903254, 421631, 4, 3], "903226_421622": [903226, 421622, 4, 3],
       "903206_421629": [903206, 421629, 4, 3], "903220_421614": [903220, 421614, 4, 3],
       "903217_421629": [903217, 421629, 4, 3]}
  - to: more/rotterdam
    repository: robbertj85/verzorgingsplaatsen
    commit: "cb34870a9c9d77da2ec71b41974bebbb2e0c27bf"
    path: "truck-parking-map/public/osm_*_{name}_original.png"
    names: ["204035532", "8624960749", "9532940453"]
  - to: more/sheffield
    repository: testerarm/images
    commit: "9ac990e66c617795eb944de8e696def333d747e6"
    path: "{name}.JPG"
    names:
      [DJI_0054, DJI_0070, DJI_0094, DJI_0114, DJI_0118, DJI_0130, DJI_0134, DJI_0146, DJI_0162,
       DJI_0186, DJI_0198, DJI_0214]
  - to: more/sheffieldpark
    repository: tavernierdetk/Automap
    commit: "295df4574f68e7d5a7eeac7cc672f4eccb0983cf"
    path: "samples/frames/{name}.jpg"
    names: [frame_00001, frame_00005, frame_00014, frame_00018, frame_00023, frame_00030]
  - to: more/tartu
    repository: toomasherodes/orthophoto_mapping
    commit: "cc536b8deb2246e680ad189207d673c22b8765fb"
    path: "src/model_2/*/img/tile_{y}_{x}.tif"
    step: 500
    grids:
      {r0_c4000: [4000, 0, 2, 2], r0_c6000: [6000, 0, 2, 2], r0_c8000: [8000, 0, 2, 2],
       r0_c9000: [9000, 0, 2, 2], r0_c10000: [10000, 0, 2, 2], r0_c13000: [13000, 0, 2, 2],
       r0_c14000: [14000, 0, 2, 2], r0_c16000: [16000, 0, 2, 2], r0_c20000: [20000, 0, 2, 2],
       r0_c21000: [21000, 0, 2, 2], r0_c22000: [22000, 0, 2, 2], r1000_c0: [0, 1000, 2, 2],
       r1000_c5000: [5000, 1000, 2, 2], r1000_c8000: [8000, 1000, 2, 2],
       r1000_c9000: [9000, 1000, 2, 2], r1000_c10000: [10000, 1000, 2, 2],
       r1000_c11000: [11000, 1000, 2, 2], r1000_c12000: [12000, 1000, 2, 2],
       r1000_c13000: [13000, 1000, 2, 2], r1000_c21000: [21000, 1000, 2, 2],
       r1000_c22000: [22000, 1000, 2, 2], r1000_c23000: [23000, 1000, 2, 2],
       r1000_c24000: [24000, 1000, 2, 2], r500_c0: [0, 500, 1, 1], r0_c3500: [3500, 0, 1, 1],
       r0_c5000: [5000, 0, 1, 1], r500_c7000: [7000, 500, 1, 1], r0_c11000: [11000, 0, 1, 1],
       r500_c11000: [11000, 500, 1, 1], r0_c11500: [11500, 0, 1, 1],
       r500_c12000: [12000, 500, 1, 1], r0_c12500: [12500, 0, 1, 1],
       r500_c15000: [15000, 500, 1, 1], r0_c15500: [15500, 0, 1, 1], r0_c17500: [17500, 0, 1, 1],
       r0_c19500: [19500, 0, 1, 1], r0_c23000: [23000, 0, 1, 1], r1000_c4500: [4500, 1000, 1, 1],
       r1000_c6000: [6000, 1000, 1, 1], r1000_c15500: [15500, 1000, 1, 1],
       r1500_c16000: [16000, 1500, 1, 1], r1500_c17500: [17500, 1500, 1, 1],
       r1000_c16500: [16500, 1000, 1, 1], r1500_c14500: [14500, 1500, 1, 1]}
  - to: more/meva
    repository: Kitware/mevadata
    commit: "249f6bca0d88bac9cbbca86bddcd8b3e2242fc02"
    path: "video/uav-clips.mp4"
    frames: {campus: [60, 110, 760, 1210, 1360, 1560, 1810]}
  - to: more/kios
    repository: althaffazil/aerial-human-detection
    commit: "bf75390e6e1eba15f073c4100f4d850a5c0b8adb"
    path: "dataset_sample/images/*/{name}.jpg"
    names:
      ["0_people_0007_3645", "0_people_0050_0", "1_people_0008_3760", "1_peoplepegia_1125",
       "2_people_0085_265", "2_ppl_3_06051_crop"]
  - to: more/namie
    repository: dronebird/oam_fukushima20170602namie
    commit: "8321ad1a185f025fe74fdb77967121f5899a11b9"
    path: "xyztiles/19/{x}/{y}.png"
    grids:
      {"467499_203168": [467499, 203168, 2, 2], "467471_203170": [467471, 203170, 2, 2],
       "467490_203174": [467490, 203174, 2, 2], "467489_203175": [467489, 203175, 2, 2],
       "467497_203169": [467497, 203169, 2, 2], "467497_203166": [467497, 203166, 2, 2],
       "467482_203174": [467482, 203174, 2, 2], "467487_203174": [467487, 203174, 2, 2]}
  - to: more/banepa
    repository: hotosm/fAIr-models
    commit: "7e4c6102c13ca8db49b4d3affb7f19af5e691096"
    path: "examples/data/banepa/oam/OAM-{x}-{y}-19.tif"
    grids:
      {"386683_220237": [386683, 220237, 2, 2], "386687_220249": [386687, 220249, 2, 2],
       "386699_220238": [386699, 220238, 2, 2], "386700_220235": [386700, 220235, 2, 2],
       "386703_220242": [386703, 220242, 2, 2], "386683_220246": [386683, 220246, 2, 2],
       "386697_220234": [386697, 220234, 2, 2], "386683_220241": [386683, 220241, 2, 2]}
  - to: sources/open-air  # COCO photos under CC BY 2.0 or CC BY-SA 2.0
    repository: minto5z/coco_yolo
    commit: "4715f5ca05a6ffc148d4c4e5b0a131663655f2be"
    path: "coco/images/*/{name}.jpg"
    copy: true
    names:
      ["000000007281", "000000007511", "000000013774", "000000014473", "000000031322",
       "000000037751", "000000043435", "000000064898", "000000066038", "000000077460",
       "000000084477", "000000094751", "000000126107", "000000134856", "000000134886",
       "000000140583", "000000142472", "000000148739", "000000182441", "000000183127",
       "000000190007", "000000204329", "000000209829", "000000220584", "000000221754",
       "000000230819", "000000250619", "000000284725", "000000288042", "000000292908",
       "000000295316", "000000303818", "000000312720", "000000335328", "000000353518",
       "000000365655", "000000374545", "000000378454", "000000389451", "000000395633",
       "000000405279", "000000420916", "000000421757", "000000425227", "000000426836",
       "000000433515", "000000441286", "000000447314", "000000458223", "000000462728",
       "000000490171", "000000505451", "000000508101", "000000511599", "000000511760",
       "000000520324"]

  # For the detector alone.
  - &hit
    to: sources/hit-uav
    repository: suojiashun/HIT-UAV-Infrared-Thermal-Dataset
    commit: "f8100db7ce3ab602005dd9f32854bb57d4de9b87"
    path: "normal_xml/JPEGImages/{name}.jpg"
    copy: true
    exclude:  # 14, 16, 19 and 23 January are kept for measuring
      ["*_00[89]??", "*_01[0-5]??", "*_0160[0-6]", "*_03[2-9]??", "*_04[0-4]??", "*_045[0-7]?",
       "*_0531[5-9]", "*_053[2-9]?", "*_05[4-9]??", "*_06[0-3]??", "*_064[0-3]?", "*_0944[6-9]",
       "*_094[5-9]?", "*_09[5-9]??", "*_10???"]
  - {<<: *hit, path: "normal_xml/Annotations/{name}.xml", suffix: .xml}
  # COCO's photos under CC BY, CC BY-SA or no known restrictions that show whole people, or vehicles.
  - &coco_val
    to: sources/coco
    repository: minto5z/coco_yolo
    commit: "4715f5ca05a6ffc148d4c4e5b0a131663655f2be"
    path: "coco/images/val2017/{name}.jpg"
    copy: true
    names:
      ["000000000785", "000000013774", "000000019432", "000000022705", "000000030504",
       "000000032038", "000000033368", "000000037751", "000000039551", "000000040036",
       "000000042102", "000000045070", "000000050638", "000000054164", "000000054931",
       "000000060899", "000000076547", "000000079031", "000000080153", "000000083540",
       "000000084477", "000000085376", "000000089078", "000000092053", "000000094326",
       "000000096493", "000000097278", "000000102805", "000000110721", "000000122046",
       "000000124798", "000000126110", "000000140270", "000000147415", "000000148719",
       "000000161875", "000000161879", "000000165518", "000000173830", "000000182441",
       "000000183500", "000000186624", "000000187362", "000000191288", "000000192607",
       "000000192964", "000000199055", "000000203639", "000000205289", "000000210299",
       "000000213171", "000000213605", "000000230819", "000000239537", "000000248810",
       "000000252507", "000000259830", "000000261732", "000000261888", "000000269632",
       "000000273760", "000000274219", "000000288042", "000000289222", "000000290843",
       "000000309173", "000000312720", "000000313588", "000000315492", "000000322944",
       "000000325838", "000000326128", "000000340451", "000000341921", "000000343937",
       "000000352760", "000000356505", "000000357742", "000000358195", "000000363840",
       "000000365208", "000000365655", "000000366884", "000000367818", "000000371529",
       "000000374369", "000000389532", "000000393226", "000000399296", "000000399764",
       "000000402774", "000000407002", "000000410712", "000000410735", "000000410880",
       "000000415536", "000000421757", "000000426836", "000000427077", "000000451084",
       "000000455085", "000000456496", "000000458223", "000000467848", "000000473406",
       "000000473869", "000000476119", "000000476215", "000000481386", "000000481413",
       "000000483667", "000000499622", "000000516143", "000000520910", "000000531036",
       "000000539883", "000000553776", "000000556158", "000000560880", "000000565563",
       "000000571264", "000000576566", "000000579635"]
  - <<: *coco_val
    repository: insigh1/Interactive_ABCs_with_American_Sign_Language_using_Yolov5
    commit: "a10d74895e53bce566d575cfd0c8a5614800e2db"
    path: "coco/labels/val2017/{name}.txt"
    suffix: .txt
  - &coco_train
    to: sources/coco
    repository: minto5z/coco_yolo
    commit: "4715f5ca05a6ffc148d4c4e5b0a131663655f2be"
    path: "coco/images/train2017/{name}.jpg"
    copy: true
    names:
      ["000000000872", "000000007511", "000000011149", "000000011511", "000000012120",
       "000000012280", "000000013348", "000000014439", "000000014473", "000000018491",
       "000000025181", "000000025394", "000000028993", "000000031322", "000000032887",
       "000000032941", "000000037689", "000000038210", "000000043435", "000000047571",
       "000000051938", "000000061584", "000000066038", "000000074200", "000000076416",
       "000000077460", "000000078565", "000000084170", "000000086755", "000000091406",
       "000000094751", "000000094871", "000000094944", "000000097679", "000000097924",
       "000000099054", "000000100510", "000000107851", "000000111207", "000000119516",
       "000000122217", "000000126107", "000000128372", "000000134856", "000000134886",
       "000000140203", "000000140583", "000000142472", "000000150224", "000000151480",
       "000000158945", "000000166918", "000000170116", "000000176037", "000000177065",
       "000000179174", "000000181816", "000000183246", "000000183391", "000000184324",
       "000000189775", "000000190676", "000000190923", "000000191013", "000000199771",
       "000000202339", "000000203864", "000000203931", "000000205401", "000000206487",
       "000000209757", "000000210273", "000000213547", "000000214753", "000000217400",
       "000000221754", "000000225405", "000000226417", "000000231747", "000000232563",
       "000000233727", "000000234607", "000000239857", "000000246963", "000000247917",
       "000000248284", "000000252219", "000000252294", "000000253386", "000000253835",
       "000000266768", "000000266892", "000000273715", "000000274272", "000000274460",
       "000000274708", "000000276707", "000000278705", "000000279927", "000000280710",
       "000000282298", "000000283520", "000000284725", "000000287347", "000000289417",
       "000000290293", "000000292225", "000000297147", "000000301135", "000000301376",
       "000000303818", "000000309391", "000000309655", "000000314251", "000000319369",
       "000000326542", "000000338219", "000000342128", "000000343149", "000000343218",
       "000000349184", "000000353518", "000000356387", "000000361142", "000000361919",
       "000000362682", "000000364884", "000000369323", "000000369812", "000000370486",
       "000000372819", "000000374545", "000000377723", "000000384666", "000000392722",
       "000000395633", "000000397133", "000000397303", "000000400803", "000000405279",
       "000000408696", "000000410456", "000000414510", "000000417249", "000000418062",
       "000000425227", "000000429109", "000000430377", "000000433515", "000000434204",
       "000000438304", "000000439593", "000000441442", "000000442456", "000000448076",
       "000000451144", "000000454798", "000000457884", "000000458109", "000000465718",
       "000000469192", "000000469246", "000000472623", "000000479912", "000000482800",
       "000000488592", "000000492282", "000000492362", "000000493864", "000000500257",
       "000000500270", "000000507015", "000000510329", "000000511076", "000000511599",
       "000000511760", "000000516173", "000000516677", "000000521141", "000000522889",
       "000000526728", "000000527215", "000000530975", "000000534673", "000000538364",
       "000000540414", "000000541055", "000000542423", "000000546964", "000000550691",
       "000000559348", "000000559842", "000000565778", "000000566524", "000000567197",
       "000000568147", "000000568290", "000000570756", "000000571857", "000000572620",
       "000000574702", "000000577539", "000000577932"]
  - <<: *coco_train
    repository: insigh1/Interactive_ABCs_with_American_Sign_Language_using_Yolov5
    commit: "a10d74895e53bce566d575cfd0c8a5614800e2db"
    path: "coco/labels/val2017/{name}.txt"
    suffix: .txt
  - &coco_mini
    to: sources/coco
    repository: Obmutescence/COCO-MINI
    commit: "644f29e7c1d2eefd9c4412d39bc5b0ee6fd0afd4"
    path: "*2017/{name}.jpg"
    copy: true
    names:
      ["000000460229"]
  - <<: *coco_mini
    repository: insigh1/Interactive_ABCs_with_American_Sign_Language_using_Yolov5
    commit: "a10d74895e53bce566d575cfd0c8a5614800e2db"
    path: "coco/labels/val2017/{name}.txt"
    suffix: .txt
  - &topview
    to: sources/topview
    repository: KushanManahara/Dynamic-Traffic-Flow-Analysis-using-YOLOv8
    commit: "1893a225b7bd2976176b60a84c4482273759d6d1"
    path: "Vehicle_Detection_Image_Dataset/*/images/{name}.jpg"
    copy: true
  - {<<: *topview, path: "Vehicle_Detection_Image_Dataset/*/labels/{name}.txt", suffix: .txt}
  - &kios
    to: sources/kios
    repository: althaffazil/aerial-human-detection
    commit: "bf75390e6e1eba15f073c4100f4d850a5c0b8adb"
    path: "dataset_sample/images/*/{name}.jpg"
    copy: true
  - {<<: *kios, path: "dataset_sample/labels/*/{name}.txt", suffix: .txt}
  - &sea
    to: sources/seadronessee
    repository: anhtngc/SeaDronesSee_Object_Detection
    commit: "8ac8342e68c6340a1efe9b2974e4075fde3a032d"
    path: "val/images/{name}.jpg"
    copy: true
  - {<<: *sea, path: "val/labels/{name}.txt", suffix: .txt}
  - &flood
    to: sources/floodnet
    repository: msbutler/cs205final
    commit: "4236a99301fda6747a4663e86041d963eacf4cd3"
    path: "Train/Labeled/*/image/{name}.jpg"
    copy: true
    exclude:  # these have no mask, or were squeezed to other proportions
      ["10828", "10836", "10837", "10840", "6332", "6348", "6359", "6430", "6454", "6465", "6564",
       "6585", "6586", "6589", "6595", "6600", "6614", "6615", "6618", "6623", "6628", "6692",
       "6693", "6703", "6704", "6706", "6707", "6716", "6731", "6734", "6742", "6832", "6842",
       "6918", "6964", "6978", "6982", "6994", "6997", "7010", "7018", "7024", "7072", "7100",
       "7124", "7160", "7238", "7240", "7243", "7261", "7266", "7267", "7273", "7282", "7289",
       "7298", "7317", "7321", "7325", "7330", "7331", "7332", "7357", "7362", "7364", "7372",
       "7405", "7414", "7418", "7428", "7434", "7463", "7466", "7473", "7485", "7488", "7523",
       "7524", "7546", "7556", "7571", "7587", "7594", "7671", "7674", "7675", "7712", "7726",
       "7727", "7754", "7789", "7831", "7879", "7920", "8005", "8015", "8033", "8060", "8068",
       "8106", "8130", "8146", "8153", "8157", "8212", "8229", "8334", "8336", "8355", "8388",
       "8415", "8424", "8429", "8479", "8488", "8500", "8510", "8522", "8956", "9027", "9066",
       "9070", "9093", "9287", "9725"]
  - {<<: *flood, path: "Train/Labeled/*/mask/{name}_lab.png", suffix: .png, copy: false}
  - to: sources/sheffield
    repository: testerarm/images
    commit: "9ac990e66c617795eb944de8e696def333d747e6"
    path: "{name}.JPG"
    copy: true
    suffix: .JPG
  - to: sources/clips
    repository: Seeed-Projects/track_people_with_AIBox
    commit: "5280533837df21ea0fe4ceeb193234be9b015802"
    path: "people-walking.mp4"
    frames:
      hall:
        [0, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200, 220, 240, 260, 280, 300, 320]
  - to: sources/clips
    repository: shehryarusman/Final_Project
    commit: "37006e3a24baa2fbc09b668adb3fc1af17d74e46"
    path: "person-bicycle-car-detection.mp4"
    frames: {carpark: [12, 24, 144, 156, 168, 300, 312, 324, 372, 384, 396]}
  - to: sources/meva
    repository: Kitware/mevadata
    commit: "249f6bca0d88bac9cbbca86bddcd8b3e2242fc02"
    path: "video/uav-clips.mp4"
    frames:
      campus:
        [10, 60, 110, 160, 210, 260, 310, 360, 410, 460, 510, 560, 610, 660, 710, 760, 810, 860, 910,
         960, 1010, 1060, 1110, 1160, 1210, 1260, 1310, 1360, 1410, 1460, 1510, 1560, 1610, 1660,
         1710, 1760, 1810, 1860]
  - to: sources/indoors  # COCO photos under CC BY 2.0 or CC BY-SA 2.0
    repository: minto5z/coco_yolo
    commit: "4715f5ca05a6ffc148d4c4e5b0a131663655f2be"
    path: "coco/images/*/{name}.jpg"
    copy: true
    names:
      ["000000009483", "000000010707", "000000052996", "000000060899", "000000066231",
       "000000147415", "000000173008", "000000199771", "000000281032", "000000287347",
       "000000294350", "000000340894", "000000345252", "000000357888", "000000366884",
       "000000374083", "000000393569", "000000397303", "000000397354", "000000404484"]
  - to: sources/lake
    repository: RameezAkther/SeaDronesSee-IR-Conversion-using-CycleGAN
    commit: "f4450890d93310ce27d1766896c4c3ab8aa0ce89"
    path: "src/seadronessee_dataset_sample_images/{name}.jpg"
    longest_side: 1920
    exclude: ["11493", "11741", "18218", "47281"]  # DETR missed their boats
