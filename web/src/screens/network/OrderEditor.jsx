import { ChevronDown, ChevronUp } from "lucide-preact";
import { Button, IconButton } from "../../widgets/buttons.jsx";
import "./order.css";

/**
 * The order along which K2 searches.
 * @param {object} props
 * @param {string[] | undefined} props.given by the user, perhaps of some variables only
 * @param {string[] | undefined} props.used by the latest search
 * @param {(order: string[] | undefined) => unknown} props.onChange
 */
export function OrderEditor({ given, used = [], onChange }) {
  const order = given && given.length >= used.length ? given : used;
  const swap = (/** @type {number} */ i) => onChange(order.toSpliced(i, 2, ...order.slice(i, i + 2).reverse()));
  return (
    <div class="order-editor">
      <header>
        <span>Order, causes first</span>
        <Button
          look="quiet"
          disabled={!given}
          title="Take the order from the tiers and the data"
          onClick={() => onChange(undefined)}
        >
          {given ? "Reset" : "Automatic"}
        </Button>
      </header>
      {order.length === 0 && <p>Learn once to see the order and change it.</p>}
      <ol aria-label="Order of the variables">
        {order.map((name, i) => (
          <li key={name}>
            <span title={name}>{name}</span>
            <IconButton
              icon={ChevronUp}
              label={`Move ${name} earlier`}
              disabled={i === 0}
              onClick={() => swap(i - 1)}
            />
            <IconButton
              icon={ChevronDown}
              label={`Move ${name} later`}
              disabled={i === order.length - 1}
              onClick={() => swap(i)}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}
