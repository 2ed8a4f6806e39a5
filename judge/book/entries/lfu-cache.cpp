// call: LFUCache
// examples: 0697

// The keys are a few more than fit, so that they are both found and evicted.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    const int capacity = magnitude(random, 1, min(1 + size_of(calls) / 4, 3000));
    arguments[0][0] = Item(capacity);
    for (int call = 1; call < size_of(calls); ++call)
        arguments[call][0] = Item(between(random, 0, capacity * 3 / 2));
}

void prove() {
    PROVE(always(
        generate,
        [](const vector<string>&, const vector<vector<Item>>& arguments) {
            return arguments[1][0].as<int>() <= 1;
        },
        vector<string>(2), vector<vector<Item>>(2, {Item(900)})));
}
