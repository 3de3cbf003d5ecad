<!-- Asks before signing in, or a seat key, does something to the seats that this device has. -->
<script lang="ts">
  import Form from '$lib/forms/Form.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    submit(): Promise<string | undefined>;
    onclose(): void;
  }
  let { title, text, action, submit, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <div class="settling">
    <Form {action} draft={null} {submit}>
      <p>{text}</p>
      <button type="button" class="large" onclick={onclose}>Cancel</button>
    </Form>
  </div>
</Dialog>
