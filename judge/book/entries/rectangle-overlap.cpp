// call: isRectangleOverlap(int[] rec1, int[] rec2)
// examples: f4a0 6064 340b
// settles: b00f
// assume: rec1[0] < rec1[2]
// assume: rec1[1] < rec1[3]
// assume: rec2[0] < rec2[2]
// assume: rec2[1] < rec2[3]
