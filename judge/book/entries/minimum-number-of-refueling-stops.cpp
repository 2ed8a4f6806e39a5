// call: minRefuelStops(int target, int startFuel, int[][] stations)
// examples: 8796 f35f 9d2f
// settles: bdf2
// assume: stations[i].length == 2
// assume: 1 <= stations[i][0] < target
// assume: stations[i][0] < stations[i + 1][0]

// About as much fuel as the trip needs, so that stops matter.
void generate(int& target, int& startFuel, vector<vector<int>>& stations, mt19937_64& random, double) {
    const int leg = max(1, target / (size_of(stations) + 1)),
              most = min(999'999'999LL, 1LL * leg * between(random, 2, 8));
    startFuel = between(random, stations.empty() ? 1 : stations[0][0], target);
    if (one_in(random, 2)) startFuel = stations.empty() ? target : stations[0][0];
    for (auto& station : stations) station[1] = between(random, 1, most);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](int, int startFuel, vector<vector<int>> stations) {
            return startFuel == 30 && stations[0][1] >= 60;
        },
        90, 1, vector<vector<int>>{{30, 1}, {60, 1}}));
}
