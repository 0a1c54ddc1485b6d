package posterior

var SumGraphs = sumGraphs
