# What changed between two keyframes. What is unknown is NaN or an empty string.
# These messages never change, since a new field would silence every older subscriber.
# Whatever a later release adds to the record is in `json`.

std_msgs/Header header  # the after image's

uint32 schema
string aircraft
string camera
string run              # new each time the node is configured
uint64 seq              # counts from 1 in each run
string trigger          # start, viewpoint, finding, change, request or pair
string status           # ok, lost, unfamiliar, unusable or ungrounded
string clock            # of the keyframes' stamps: utc, local or relative
Keyframe before
Keyframe after
string text
string brief            # at most 49 ASCII bytes
Motion motion
Claim[] claims
Position position       # at the after frame
string model
float64 latency_ms

string json             # the whole record
