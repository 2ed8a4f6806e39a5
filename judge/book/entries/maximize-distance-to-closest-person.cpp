// call: maxDistToClosest(int[] seats)
// examples: 0301 420f 75c5
// settles: a326 b491 fae8
// assume: 1 <= sum(seats) < seats.length
