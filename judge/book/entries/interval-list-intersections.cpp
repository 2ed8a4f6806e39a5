// call: intervalIntersection(int[][] firstList, int[][] secondList)
// examples: 2a7c 5e21
// settles: 23f6 b51d
// assume: firstList[i][1] < firstList[i + 1][0]
// assume: secondList[i][1] < secondList[i + 1][0]
