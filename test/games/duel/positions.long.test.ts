import { testRoundTrips } from "./positions-support.js";

testRoundTrips(1);
