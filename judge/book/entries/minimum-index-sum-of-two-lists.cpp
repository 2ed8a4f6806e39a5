// call: findRestaurant(String[] list1, String[] list2)
// examples: 8405 22df 96f3
// settles: 50a8

bool valid(vector<string> list1, vector<string> list2) {
    return find_first_of(list1.begin(), list1.end(), list2.begin(), list2.end()) != list1.end();
}

// Shares some strings, often at one sum of indexes.
void generate(vector<string>& list1, vector<string>& list2, mt19937_64& random, double) {
    const int sum = index_in(random, list1) + index_in(random, list2);
    for (int left = magnitude(random, 1, list1.size()); left > 0; --left) {
        const int i = index_in(random, list1);
        if (!has(list2, list1[i]))
            list2[clamp(sum - i + one_in(random, 3), 0, size_of(list2) - 1)] = list1[i];
    }
}

void prove() {
    PROVE(valid({"x", "y"}, {"z", "x"}));
    PROVE(!valid({"x", "y"}, {"z"}));
    PROVE(always(generate, valid, vector<string>{"x", "y"}, vector<string>{"z", "x"}));
}
