// call: deserialize(String s)
// examples: a89c 7cd7
// settles: 3a25 6892 7e71

bool takes_value(Reader& reader) {
    if (!reader.take("[")) return reader.number(-1'000'000, 1'000'000);
    if (reader.take("]")) return true;
    do {
        if (!takes_value(reader)) return false;
    } while (reader.take(","));
    return reader.take("]");
}

bool valid(const string& s) {
    Reader reader(s);
    return takes_value(reader) && reader.done();
}

void generate(string& s, mt19937_64& random, double scale) {
    const auto number = [&] {
        return to_string(magnitude(random, 0, 1'000'000) * (one_in(random, 3) ? -1 : 1));
    };
    s = scale < 1 && one_in(random, 8) ? number() : "[";
    int depth = s == "[";
    for (const int length = size_at(random, scale, 4, 49000), eagerness = between(random, 3, 6); depth > 0;) {
        const int step =
            size_of(s) + depth > length
                ? 0
                : between(random, depth <= 1 && size_of(s) < length / 2 ? 2 : 0, depth < 500 ? eagerness : 2);
        if (step >= 2 && s.back() != '[') s += ',';
        s += step < 2 ? "]" : step < 4 ? number() : "[";
        depth += step < 2 ? -1 : step >= 4;
    }
}

void prove() {
    PROVE(valid("[[],-7,[0]]") && valid("7"));
    PROVE(!valid("[7,]") && !valid("[7") && !valid("07"));
    PROVE(always(generate, valid, string()));
}
