// call: strStr(String haystack, String needle)
// examples: 6e09 f87f

void generate(string& haystack, string& needle, mt19937_64& random, double) {
    needle = haystack.substr(index_in(random, haystack), needle.size());
    slip(random, needle, haystack);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string&, const string& needle) { return needle == "ar"; }, string("tart"),
        string("zz")));
}
