// call: isValidSerialization(String preorder)
// examples: 7542 cb63 6d8d
// settles: 47ed 83c5 f02e

bool valid(const string& preorder) {
    Reader reader(preorder);
    do {
        if (!reader.take("#") && !reader.number(0, 100)) return false;
    } while (reader.take(","));
    return reader.done();
}

void generate(string& preorder, mt19937_64& random, double scale) {
    string marks = brackets(random, size_at(random, scale, 0, 1600)) + ")";
    if (one_in(random, 4)) swap(marks[size_of(marks) / 2], pick(random, marks));
    if (one_in(random, 4))
        marks.resize(between(random, 1, size_of(marks) + 2), one_in(random, 2) ? '(' : ')');
    preorder = "";
    for (char mark : marks) preorder += (mark == '(' ? to_string(magnitude(random, 0, 100)) : "#") + ",";
    preorder.pop_back();
}

void prove() {
    PROVE(valid("#,100"));
    PROVE(!valid("#,") && !valid("101") && !valid("##"));
    PROVE(always(generate, valid, string()));
}
