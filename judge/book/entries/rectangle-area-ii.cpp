// call: rectangleArea(int[][] rectangles)
// examples: 83e4 70cf
// settles: 4a9d 67c7 75b3 7876
// assume: rectangles[i].length == 4
// assume: 0 <= rectangles[i][0] < rectangles[i][2] <= 10^9
// assume: 0 <= rectangles[i][1] < rectangles[i][3] <= 10^9
