// call: fullJustify(String[] words, int maxWidth)
// examples: 13be 3fe6 92c9
// settles: c5a8
