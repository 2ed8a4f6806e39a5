// call: pyramidTransition(String bottom, String[] allowed)
// examples: 9ad0 ca67
// settles: 5885
// assume: bottom and allowed[i] consist of 'A', 'B', 'C', 'D', 'E' and 'F'.
