// call: reconstructQueue(int[][] people)
// examples: 6b4a deb0
// settles: d85b

// Each must have enough who are no shorter, and two of one height cannot have the same count.
bool valid(vector<vector<int>> people) {
    for (vector<int>& one : people) one[0] = -one[0];
    people = sorted(people);
    for (int i = 0; i < size_of(people); ++i)
        if (people[i][1] > i) return false;
    return all_distinct(people);
}

void generate(vector<vector<int>>& people, mt19937_64& random, double) {
    for (int i = 0; i < size_of(people); ++i)
        people[i][1] = count_if(people.begin(), people.begin() + i,
                                [&](const vector<int>& one) { return one[0] >= people[i][0]; });
    mix(random, people);
}

void prove() {
    PROVE(valid({{3, 1}, {9, 0}}));
    PROVE(!valid({{3, 0}, {9, 1}}) && !valid({{3, 0}, {3, 0}}));
    PROVE(always(generate, valid, vector<vector<int>>{{3, 0}, {9, 2}, {3, 0}}));
}
