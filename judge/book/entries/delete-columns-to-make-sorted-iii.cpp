// call: minDeletionSize(String[] strs)
// examples: f736 c19a 784f
// assume: All the strings of strs have the same length.
