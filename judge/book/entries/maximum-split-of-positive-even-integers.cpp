// call: maximumEvenSplit(int finalSum)
// examples: 68ba 38ca 5b11

string check(long long sum, vector<long long> received) {
    if (received.empty()) return sum % 2 == 1 ? "" : "a split exists";
    for (long long part : received)
        if (part <= 0 || part > sum || part % 2 != 0) return to_string(part) + " cannot be a part";
    if (!all_distinct(received)) return "a part is repeated";
    if (total(received) != sum) return "its sum is " + to_string(total(received));
    const long long more = received.size() + 1;
    return more * (more + 1) > sum ? "" : "a split into more parts exists";
}

void prove() {
    PROVE(check(10, {6, 4}) == "");
    PROVE(check(10, {10}) != "");
    PROVE(check(10, {2, 4, 4}) != "");
    PROVE(check(10, {}) != "");
}
