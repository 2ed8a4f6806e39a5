// call: compareVersion(String version1, String version2)
// examples: feca d2a0 b006
// settles: 3b34 3e06

bool valid(const string& version1, const string& version2) {
    for (const string& part : split(version1 + "." + version2, '.'))
        if (part.empty() || strtod(part.c_str(), nullptr) > INT_MAX) return false;
    return true;
}

// Two spellings of nearly the same revisions.
void generate(string& version1, string& version2, mt19937_64& random, double scale) {
    vector<int> revisions(size_at(random, scale, 1, 240));
    for (int& one : revisions)
        one = one_in(random, 2) ? 0 : magnitude(random, 0, one_in(random, 4) ? INT_MAX : 12);
    for (string* version : {&version1, &version2}) {
        *version = "";
        for (int one : revisions)
            if (version->size() < 486)
                *version += string(magnitude(random, 0, 3), '0') + to_string(one) + ".";
        version->pop_back();
        slip(random, revisions, vector<int>{0, 1, 10});
        revisions.resize(max(1, size_of(revisions) + between(random, -1, 2)));
    }
    if (one_in(random, 2)) swap(version1, version2);
}

void prove() {
    PROVE(valid("07.0", "2147483647"));
    PROVE(!valid("7.", "7") && !valid("7", "2147483648"));
    PROVE(always(generate, valid, string(), string()));
}
