// call: countOfAtoms(String formula)
// examples: a810 3ce9 9ac8
// settles: 905e fdca

// How many atoms a formula has in all; infinite if it is malformed.
double atoms_in(Reader& in) {
    double atoms = 0;
    while (!in.done() && in.text[in.at] != ')') {
        double part = 1;
        if (in.take("(")) {
            part = atoms_in(in);
            if (!in.take(")")) return INFINITY;
        } else {
            if (!has(capitals, in.text[in.at++])) return INFINITY;
            in.run(lowercase);
        }
        atoms += in.number(2, INT_MAX) ? part * in.value : part;
    }
    return atoms == 0 ? INFINITY : atoms;
}

bool valid(string formula) {
    Reader in(formula);
    return atoms_in(in) <= INT_MAX && in.done();
}

// Its multipliers, one inside another, come to at most `times`.
string compound(mt19937_64& random, int room, int times) {
    string made;
    do {
        const int count = one_in(random, 3) ? 1 : magnitude(random, 1, min(times, 120)),
                  left = room - size_of(made) - 8;
        if (left > 0 && one_in(random, 3)) {
            made += "(" + compound(random, between(random, 1, left), times / count) + ")";
        } else {
            made += pick(random, split("A B Z Aa Az Ba Zaz", ' '));
        }
        if (count > 1) made += to_string(count);
    } while (size_of(made) + 6 <= room);
    return made;
}

void generate(string& formula, mt19937_64& random, double scale) {
    formula = compound(random, size_at(random, scale, 1, 990), 2'000'000);
}

void prove() {
    PROVE(valid("(Qx2(Z))12Q"));
    PROVE(!valid("Q1"));
    PROVE(!valid("(Q"));
    PROVE(!valid("((Q9999)9999)9999"));
    PROVE(always(generate, valid, string("(Qx2(Z))12Q")));
}
