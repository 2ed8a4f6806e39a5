// call: maskPII(String s)
// examples: a236 041f 186d
// settles: 1c4a 29d4 2fc6 51ee 6847 6cfe c608

bool valid(string s) {
    Reader in(s);
    if (in.run(letters))
        return in.word.size() >= 2 && in.take("@") && in.run(letters) && in.take(".") && in.run(letters) &&
               in.done() && s.size() >= 8 && s.size() <= 40;
    const int count = count_if(s.begin(), s.end(), [](char c) { return isdigit(c); });
    return only(s, digits + "+-() ") && count >= 10 && count <= 13 && s.size() <= 20;
}

void generate(string& s, mt19937_64& random, double scale) {
    if (one_in(random, 2)) {
        const auto part = [&] { return word_of(random, size_at(random, scale, 2, 12), letters); };
        s = part();
        for (char mark : {'@', '.'}) s += mark + part();
        return;
    }
    s = word_of(random, between(random, 10, 13), digits);
    for (int marks = size_at(random, scale, 0, 7); marks > 0; --marks) s += word_of(random, 1, "+-() ");
    mix(random, s);
}

void prove() {
    PROVE(valid("Xy@zz.Org"));
    PROVE(valid("+7 (999) 000-1122"));
    PROVE(!valid("999-000-112"));
    PROVE(!valid("Xyz@.org"));
    PROVE(always(generate, valid, string("Xy@zz.Org")));
}
