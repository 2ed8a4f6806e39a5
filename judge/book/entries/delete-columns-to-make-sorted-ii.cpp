// call: minDeletionSize(String[] strs)
// examples: dd39 c551
// assume: All the strings of strs have the same length.
