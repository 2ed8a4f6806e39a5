// call: licenseKeyFormatting(String s, int k)
// examples: 7451 5dc9
// settles: ca57
// assume: s consists of English letters, digits and '-'.
