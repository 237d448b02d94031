export { raw as levels } from "./plain.js";
