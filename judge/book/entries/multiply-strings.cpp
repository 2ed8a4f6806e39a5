// call: multiply(String num1, String num2)
// examples: ce1a 0457
// settles: 6f07

bool valid(const string& num1, const string& num2) {
    return (num1[0] != '0' || num1 == "0") && (num2[0] != '0' || num2 == "0");
}

void generate(string& num1, string& num2, mt19937_64& random, double) {
    for (string* number : {&num1, &num2})
        if (number->front() == '0') number->front() += between(random, 1, 9);
}

void prove() {
    PROVE(valid("0", "70"));
    PROVE(!valid("7", "07"));
    PROVE(always(generate, valid, string("00"), string("07")));
}
