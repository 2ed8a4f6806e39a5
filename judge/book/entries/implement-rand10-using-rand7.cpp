// call: rand10(int n)
// examples: 1140 111e 9b36

string check(int n, const vector<int>& received) {
    if (size_of(received) != n || !all_between(received, 1, 10)) return "a number is not from 1 to 10";
    auto hits = counts(received);
    for (int value = 1; value <= 10; ++value)
        if (is_unfair(hits[value], n, 0.1))
            return to_string(value) + " came " + to_string(hits[value]) + " times in " + to_string(n);
    return "";
}

void prove() {
    PROVE(check(3, {10, 10, 1}) == "");
    PROVE(check(1, {0}) != "" && check(50, vector<int>(50, 4)) != "");
}
