// call: basicCalculatorIV(String expression, String[] evalvars, int[] evalints)
// examples: f72e 3981 3def
// settles: 084f 5318

// A bound on every coefficient, with all terms taken as positive; infinite if it is malformed.
double bound_of(Reader& in, const map<string, int>& known) {
    double sum = 0;
    do {
        double product = 1;
        do {
            if (in.take("(")) {
                product *= bound_of(in, known);
                if (!in.take(")")) return INFINITY;
            } else if (in.run(lowercase)) {
                product *= known.count(in.word) ? max(abs(known.at(in.word)), 1) : 1;
            } else {
                product *= in.number(0, INT_MAX) ? max<double>(in.value, 1) : INFINITY;
            }
        } while (in.take(" * "));
        sum += product;
    } while (in.take(" + ") || in.take(" - "));
    return sum;
}

bool valid(string expression, vector<string> evalvars, vector<int> evalints) {
    map<string, int> known;
    for (size_t i = 0; i < evalvars.size(); ++i) known[evalvars[i]] = evalints[i];
    Reader in(expression);
    return all_distinct(evalvars) && bound_of(in, known) <= INT_MAX && in.done();
}

string chunks(mt19937_64& random, int count, const vector<string>& names) {
    if (count == 1) return one_in(random, 3) ? to_string(magnitude(random, 0, 30)) : pick(random, names);
    const int share = between(random, 1, count - 1);
    string made = chunks(random, share, names);
    made += " " + word_of(random, 1, "+-*") + " ";
    made += chunks(random, count - share, names);
    return one_in(random, 3) ? "(" + made + ")" : made;
}

void generate(string& expression, vector<string>& evalvars, vector<int>& evalints, mt19937_64& random,
              double scale) {
    vector<string> names = shuffled(random, split("a b c ab ba aa xyz", ' '));
    names.resize(between(random, 1, names.size()));
    do expression = chunks(random, size_at(random, scale, 1, 45), names);
    while (expression.size() > 250);
    evalvars.assign(names.begin(), names.begin() + between(random, 0, names.size()));
    evalints.resize(evalvars.size());
}

void prove() {
    PROVE(valid("(p - 3) * qq", {"p"}, {-9}));
    PROVE(!valid("p -3", {}, {}));
    PROVE(!valid("p * p * p * p * p", {"p"}, {100}));
    PROVE(sometimes(generate, valid, string("(p - 3) * qq"), vector<string>{"p"}, vector<int>{-9}));
}
