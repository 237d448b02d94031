export { raw as colour } from "./plain.js";
