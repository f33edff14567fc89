uint64 id      # the keyframe's number in the run
float64 stamp  # capture time in seconds
string source  # "#N" for frame N from 0
