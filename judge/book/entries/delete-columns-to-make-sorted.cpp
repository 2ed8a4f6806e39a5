// call: minDeletionSize(String[] strs)
// examples: 299c 9c2f
// assume: All the strings of strs have the same length.
