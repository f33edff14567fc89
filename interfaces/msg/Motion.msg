# Where the after frame lies in the before frame.

float64 shift_x       # of the frame's width; right is positive
float64 shift_y       # of the frame's height; down is positive
float64 rotation_deg  # clockwise is positive
float64 zoom          # above 1 is closer
float64 overlap       # 0 to 1
