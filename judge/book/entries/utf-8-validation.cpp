// call: validUtf8(int[] data)
// examples: af1a bba4

void generate(vector<int>& data, mt19937_64& random, double) {
    const int length = min(size_of(data), 19990), widest = one_in(random, 8) ? 5 : 4;
    for (data.clear(); size_of(data) < length;) {
        const int bytes = between(random, 1, widest);
        data.push_back(bytes == 1 ? between(random, 0, 127)
                                  : (0xFF00 >> bytes & 255) + between(random, 0, 127 >> bytes));
        for (int i = 1; i < bytes; ++i) data.push_back(between(random, 128, 191));
    }
    if (data.size() > 1 && one_in(random, 6)) data.pop_back();
    slip(random, data, from_to(0, 255));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](const vector<int>& data) { return data.size() == 3 && data[0] >> 4 == 14 && data[2] >> 6 == 2; },
        vector<int>(1)));
}
