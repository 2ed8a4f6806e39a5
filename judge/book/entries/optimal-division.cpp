// call: optimalDivision(int[] nums)
// examples: 4863 273f
// settles: 09c6

// With no number below 2, the best division is unique.
