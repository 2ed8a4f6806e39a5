// call: isInterleave(String s1, String s2, String s3)
// examples: c990 2146 ac0d

void generate(string& s1, string& s2, string& s3, mt19937_64& random, double) {
    const string alphabet = few_of(random, lowercase);
    s1 = word_of(random, size_of(s1), alphabet);
    s2 = word_of(random, size_of(s2), alphabet);
    s3 = shuffled(random, string(s1.size(), '1') + string(s2.size(), '2'));
    for (int first = 0, second = 0; char& c : s3) c = c == '1' ? s1[first++] : s2[second++];
    if (!s3.empty() && one_in(random, 2)) swap(s3[s3.size() / 2], pick(random, s3));
}

void prove() {
    PROVE(always(
        generate,
        [](const string& s1, const string& s2, const string& s3) { return sorted(s1 + s2) == sorted(s3); },
        string("ox"), string("elk"), string()));
}
