// call: solveEquation(String equation)
// examples: 68c4 24bc a846
// settles: 8464 fbf8

bool valid(string equation) {
    Reader in(equation);
    long long unknowns = 0, constant = 0;
    for (int side : {1, -1}) {
        int sign = in.take("-") ? -1 : 1;
        do {
            const bool has_number = in.number(0, 100), has_x = in.take("x");
            if (!has_number && !has_x) return false;
            (has_x ? unknowns : constant) += side * sign * (has_number ? in.value : 1);
            sign = in.take("+") ? 1 : in.take("-") ? -1 : 0;
        } while (sign != 0);
        if (side == 1 && !in.take("=")) return false;
    }
    return in.done() && (unknowns == 0 || constant % unknowns == 0);
}

// Random terms, and then constants that make the root whole.
void generate(string& equation, mt19937_64& random, double scale) {
    const int most = magnitude(random, 1, 100);
    string sides[2];
    int sums[2] = {};  // of the constants and of the coefficients
    const auto add = [&](int side, int number, bool has_x) {
        sums[has_x] += side == 0 ? number : -number;
        sides[side] += number < 0 ? "-" : sides[side].empty() ? "" : "+";
        sides[side] += (has_x && abs(number) == 1 ? "" : to_string(abs(number))) + (has_x ? "x" : "");
    };
    for (int term = size_at(random, scale, 2, 170); term > 0; --term) {
        const bool has_x = one_in(random, 2);
        add(term % 2, between(random, -most, most), has_x);
    }
    if (abs(sums[1]) <= 100 && one_in(random, 4)) add(1, sums[1], true);
    while (sums[1] != 0 && sums[0] % sums[1] != 0) add(1, clamp(sums[0] % sums[1], -100, 100), false);
    equation = sides[0] + "=" + sides[1];
}

void prove() {
    PROVE(valid("-3x+0x=x-8"));
    PROVE(!valid("3x=8"));
    PROVE(!valid("3x=+"));
    PROVE(always(generate, valid, string("-3x+0x=x-8")));
}
