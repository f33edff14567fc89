# Fractions of the frame that shows the subject, from its top left corner.

float64 x0
float64 y0
float64 x1
float64 y1
