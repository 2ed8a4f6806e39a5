// call: kSimilarity(String s1, String s2)
// examples: aa83 0a5c
// settles: e4f0
// assume: s1 and s2 consist of 'a', 'b', 'c', 'd', 'e' and 'f'.
