// call: strWithout3a3b(int a, int b)
// examples: 44b7 50ba
// settles: de05
// assume: a <= 2 * b + 2
// assume: b <= 2 * a + 2

string check(int a, int b, string received) {
    if (sorted(received) != string(a, 'a') + string(b, 'b')) return "it has the wrong letters";
    const bool has_run = received.find("aaa") != string::npos || received.find("bbb") != string::npos;
    return has_run ? "three equal letters are in a row" : "";
}

void prove() {
    PROVE(check(3, 2, "baaba") == "");
    PROVE(check(3, 2, "baaab") != "");
}
