// call: complexNumberMultiply(String num1, String num2)
// examples: ea5e b45c
// settles: 4d09

bool is_complex(const string& number) {
    Reader in(number);
    return in.number(-100, 100) && in.take("+") && in.number(-100, 100) && in.take("i") && in.done();
}

bool valid(string num1, string num2) {
    return is_complex(num1) && is_complex(num2);
}

void generate(string& num1, string& num2, mt19937_64& random, double scale) {
    const int most = size_at(random, scale, 1, 100);
    for (string* number : {&num1, &num2}) {
        number->clear();
        for (char mark : {'+', 'i'}) *number += to_string(between(random, -most, most)) + mark;
    }
}

void prove() {
    PROVE(valid("-7+-100i", "0+0i"));
    PROVE(!valid("7-3i", "0+0i"));
    PROVE(!valid("7+3i", "101+0i"));
    PROVE(always(generate, valid, string("-7+-100i"), string("0+0i")));
}
