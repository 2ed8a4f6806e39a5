// call: evaluate(String expression)
// examples: 48d6 996a 6859
// settles: c75b d526 e108 f200

using Scope = map<string, double>;

// A bound on the size of every step, with all numbers taken as positive; infinite if it is malformed.
double bound_of(Reader& in, Scope scope) {
    const auto operand = [&] { return in.take(" ") ? bound_of(in, scope) : INFINITY; };
    if (in.number(INT_MIN, INT_MAX)) return max<double>(abs(in.value), 1);
    if (in.run(lowercase + digits)) return scope.count(in.word) ? scope[in.word] : INFINITY;
    if (!in.take("(") || !in.run(lowercase)) return INFINITY;
    const string form = in.word;
    if (form == "add" || form == "mult") {
        const double first = operand(), second = operand();
        return !in.take(")") ? INFINITY : form == "add" ? first + second : first * second;
    }
    int bindings = 0;
    for (Reader ahead = in; ahead.take(" ") && ahead.run(lowercase + digits) && !ahead.take(")");
         ahead = in) {
        const string name = (in = ahead).word;
        const double bound = operand();
        if (bound > INT_MAX || name[0] < 'a' || has(split("let add mult", ' '), name)) return INFINITY;
        scope[name] = bound;
        ++bindings;
    }
    const double body = operand();
    return form == "let" && bindings > 0 && in.take(")") ? body : INFINITY;
}

bool valid(string expression) {
    Reader in(expression);
    return bound_of(in, {}) <= INT_MAX && in.done();
}

string term(mt19937_64& random, int room, vector<string> names) {
    if (room < 2)
        return names.empty() || one_in(random, 3) ? to_string(between(random, -4, 12)) : pick(random, names);
    if (one_in(random, 2)) {
        const int share = between(random, 1, room - 1);
        const string first = term(random, share, names), second = term(random, room - share, names);
        return (one_in(random, 2 + room / 4) ? "(mult " : "(add ") + first + " " + second + ")";
    }
    string made = "(let ";
    do {
        const string name = pick(random, split("x y a1 letter addend", ' '));
        const int share = magnitude(random, 1, room - 1);
        made += name + " " + term(random, share, names) + " ";
        names.push_back(name);
        room -= share;
    } while (room > 1 && one_in(random, 2));
    return made + term(random, room, names) + ")";
}

void generate(string& expression, mt19937_64& random, double scale) {
    do expression = term(random, size_at(random, scale, 1, 170), {});
    while (expression.size() > 2000);
}

void prove() {
    PROVE(valid("(let p1 -3 q (mult p1 p1) (add q 7))"));
    PROVE(!valid("(add (let p 1 p) p)"));
    PROVE(!valid("(mult 99999 99999)"));
    PROVE(sometimes(generate, valid, string("(let p1 -3 q (mult p1 p1) (add q 7))")));
}
