// call: isAdditiveNumber(String num)
// examples: 35c5 ebda

void generate(string& num, mt19937_64& random, double scale) {
    long long a = magnitude(random, 0, pow(10, 1 + scale * 8)),
              b = magnitude(random, 0, pow(10, 1 + scale * 8));
    if (scale > 0.7 && one_in(random, 2)) a = a * 9999999 + b;
    num = (one_in(random, 8) ? "0" : "") + to_string(a);
    for (int left = between(random, 2, 3 + scale * 12); left > 0 && (num + to_string(b)).size() <= 35;
         --left) {
        num += to_string(b);
        b += exchange(a, b);
    }
    slip(random, num, digits);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& num) { return num.size() > 20; }, string()));
}
