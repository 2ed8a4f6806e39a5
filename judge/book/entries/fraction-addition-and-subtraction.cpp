// call: fractionAddition(String expression)
// examples: de95 2b95 2b17
// settles: 400c 5839 58fa 8eed 9db9

bool valid(string expression) {
    Reader in(expression);
    in.take("-");
    int fractions = 0;
    do {
        if (!in.number(0, 10)) return false;
        const int numerator = in.value;
        if (!in.take("/") || !in.number(1, 10) || numerator == 0 || gcd(numerator, in.value) != 1)
            return false;
        ++fractions;
    } while (in.take("+") || in.take("-"));
    return in.done() && fractions <= 10;
}

void generate(string& expression, mt19937_64& random, double scale) {
    expression.clear();
    const int most = between(random, 2, 10);
    for (int left = size_at(random, scale, 1, 10); left > 0; --left) {
        const int above = between(random, 1, most), below = between(random, 1, most),
                  common = gcd(above, below);
        expression += one_in(random, 2) ? "-" : expression.empty() ? "" : "+";
        expression += to_string(above / common) + "/" + to_string(below / common);
    }
}

void prove() {
    PROVE(valid("-10/7+3/1"));
    PROVE(!valid("2/4"));
    PROVE(!valid("+1/4"));
    PROVE(always(generate, valid, string("-10/7+3/1")));
}
