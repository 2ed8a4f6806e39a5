// call: beautifulArray(int n)
// examples: 673d 1271
// settles: 7be4

// Every n has an answer.
string check(int n, vector<int> received) {
    if (sorted(received) != from_to(1, n)) return "it is not a permutation of 1 to n";
    vector<int> place(n + 1);
    for (int i = 0; i < n; ++i) place[received[i]] = i;
    for (int low = 1; low <= n; ++low)
        for (int middle = low + 1, high = low + 2; high <= n; ++middle, high += 2)
            if ((place[low] < place[middle]) == (place[middle] < place[high]))
                return to_string(middle) + " stands between " + to_string(low) + " and " + to_string(high);
    return "";
}

void prove() {
    PROVE(check(3, {2, 3, 1}) == "");
    PROVE(check(3, {3, 2, 1}) != "");
}
