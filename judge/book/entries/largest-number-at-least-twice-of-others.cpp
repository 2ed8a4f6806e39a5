// call: dominantIndex(int[] nums)
// examples: feb6 f21a
// settles: 2c81
