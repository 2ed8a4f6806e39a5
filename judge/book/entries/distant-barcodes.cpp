// call: rearrangeBarcodes(int[] barcodes)
// examples: 1bd7 4039
// settles: 7370

string check(vector<int> barcodes, vector<int> received) {
    if (sorted(received) != sorted(barcodes)) return "it is not a rearrangement of barcodes";
    return adjacent_find(received.begin(), received.end()) == received.end() ? ""
                                                                             : "two neighbours are equal";
}

bool valid(vector<int> barcodes) {
    return 2 * top_count(barcodes) <= size_of(barcodes) + 1;
}

// One code fills as many places as it may.
void generate(vector<int>& barcodes, mt19937_64& random, double) {
    const int common = pick(random, barcodes);
    for (size_t i = 0; i < barcodes.size(); ++i) {
        if (barcodes[i] == common) barcodes[i] = common % 10000 + 1;
        if (i % 2 == 0) barcodes[i] = common;
    }
    mix(random, barcodes);
}

void prove() {
    PROVE(check({7, 7, 4, 5}, {5, 7, 4, 7}) == "");
    PROVE(check({7, 7, 4, 5}, {5, 7, 7, 4}) != "");
    PROVE(valid({7, 7, 4}));
    PROVE(!valid({7, 7, 4, 7}));
    PROVE(always(generate, valid, vector<int>{7, 7, 4}));
}
