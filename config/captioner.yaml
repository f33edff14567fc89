# The captioner's defaults. Copy this file, change it, and launch with params_file:=FILE.
# Written by: python -m uav_change_caption.ros.settings
/**/captioner:
  ros__parameters:
    # The aircraft's name in each caption.
    aircraft: "uav1"
    # The camera's name in each caption.
    camera: "down"
    # A bundle's folder; empty for the bundle that we ship.
    model: ""
    # A folder with the backbone's model.safetensors; empty to use the hub.
    backbone: ""
    # auto, cpu, cuda or tensorrt; auto takes the best that really runs.
    device: "auto"
    # auto takes int8 on a CPU and fp16 on a GPU, if found to match fp32.
    precision: "auto"
    # Look at a smaller picture: faster, but it misses more small things.
    fast: false
    # In flight, encode only the part of a keyframe that shows new ground.
    carry_over: true
    # What words the scenery: hdc-cl, find-and-perceive, none; or auto.
    describer: "auto"
    # CPU threads for the model.
    threads: 2
    # The most GPU memory that each graph may work in.
    gpu_memory_mb: 1024
    # A keyframe comes when overlap with the last falls under this.
    min_overlap: 0.6
    # A keyframe comes after a turn of this many degrees.
    max_turn_deg: 45.0
    # A keyframe comes after a zoom, in or out, by this factor.
    max_zoom: 1.5
    # A hovering camera looks for change this often; 0 turns that off.
    change_interval_s: 5.0
    # Look for people, vehicles and boats, if the bundle has a detector.
    detect: true
    # Looks a second; with 0, only as new ground comes into view.
    detect_hz: 1.0
    # An earlier flight to compare with: a recording, or a log with pictures.
    since: ""
    # Announce a road or a wood at every keyframe that it runs on into.
    repeats: false
    # Drop claims under this, beside the bundle's own thresholds.
    min_confidence: 0.0
    # A GeoTIFF of the ground's heights; empty for flat ground.
    terrain: ""
    # What the terrain's heights count from: sea or ellipsoid; or auto.
    terrain_datum: "auto"
    # Where no gimbal tells it: 0 is ahead, -90 straight down.
    # camera_pitch_deg:
    # That pitch is held to the horizon by a gimbal, not to the airframe.
    camera_stabilised: false
    # The angle across the picture, where nothing tells it.
    # camera_fov_deg:
    # Added, clockwise, to the compass when finding places.
    heading_offset_deg: 0.0
    # The caption log's file; empty for no log.
    # log:
    # Over this size the log drops its oldest pictures, never captions.
    log_budget_mb: 500.0
    # The longer side of a logged picture; 0 for no pictures.
    log_picture_px: 640
    # Configure and activate at the start.
    autostart: true
    # raw reads `image`; compressed reads `image/compressed`.
    image_transport: "raw"
    # auto, reliable or best_effort; auto matches the camera's publisher.
    reliability: "auto"
    # Frames that may wait; past that the oldest is dropped.
    queue_depth: 4
    # Warn when no frame has come for this long.
    camera_timeout_s: 5.0
    # What the altitude of `fix` counts from: ellipsoid or sea.
    fix_datum: "ellipsoid"
