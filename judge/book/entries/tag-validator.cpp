// call: isValid(String code)
// examples: 4d44 5d7d 00d5

string tag_name(mt19937_64& random) {
    return word_of(random, one_in(random, 4) ? between(random, 8, 9) : between(random, 1, 2), "AB");
}

string element(mt19937_64& random, int room) {
    const vector<string> hazards = {"<", ">", "]]", "]", "<A>", "</A>", "<![CDATA[", "x"};
    const string name = tag_name(random);
    string content;
    while (size_of(content) < room && !one_in(random, 12)) {
        const int kind = between(random, 0, 2);
        if (kind == 0) content += word_of(random, between(random, 1, 4), "aZ7>/![]. ");
        const string hazard = pick(random, hazards);
        if (kind == 1) content += "<![CDATA[" + hazard + pick(random, hazards) + "]]>";
        if (kind == 2) content += element(random, (room - size_of(content)) / 2);
    }
    return "<" + name + ">" + content + "</" + name + ">";
}

// A valid snippet, often with one slip.
void generate(string& code, mt19937_64& random, double scale) {
    const vector<string> slips = {"",
                                  "<",
                                  "<>",
                                  "</>",
                                  "<A>",
                                  "</A>",
                                  "<A></A>",
                                  "<a></a>",
                                  "<AAAAAAAAAA></AAAAAAAAAA>",
                                  "<![CDATA[]]>",
                                  "x"};
    code = element(random, size_at(random, scale, 0, 400));
    if (one_in(random, 2)) {
        const int at = one_in(random, 3) ? size_of(code) * between(random, 0, 1) : index_in(random, code);
        if (one_in(random, 4)) code.erase(at, 1);
        code.insert(at, pick(random, slips));
    }
    code = code.substr(0, 500);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](string code) {
            return code.starts_with("<A") && code.ends_with("A>") && code.find("CDATA") != string::npos;
        },
        string("x")));
}
